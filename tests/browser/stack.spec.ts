import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload, tile } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { savedLog, storedUnder } from "./support/stored.ts";
import {
  actionsOf,
  announcer,
  arrive,
  botGame,
  button,
  cellsOf,
  centreOf,
  choose,
  control,
  dialog,
  endCard,
  expectGame,
  expectNoBest,
  figure,
  finish,
  grouped,
  headFigure,
  historyRows,
  link,
  note,
  resume,
  resumeBefore,
  title,
} from "./support/table.ts";

/** TUBE, REFUGEE, ACTING, NOR and so on, to ROLES. */
const SOLVED = botGame("stack-easy", "solver", 1);
const WORDS = actionsOf(SOLVED.log);
const after = (words: number, more = "") => ({ ...SOLVED, log: WORDS.slice(0, words).join("") + more });

test.use({ reducedMotion: "reduce" });

const pickedWord = (page: Page) => page.locator(".picked-word");
const wordNote = (page: Page) => page.locator(".word-note");

async function pick(page: Page, cells: number[]): Promise<void> {
  for (const cell of cells) await tile(page, cell).tap();
}

test.describe("at 360 px", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a pile is cleared by taps, and ranked", async ({ page }) => {
    await resume(page, after(0));
    const enter = await centreOf(button(page, "Enter"));
    for (const word of WORDS) {
      // A finger lands on a point, and takes whichever tile is on top there.
      for (const { x, y } of await Promise.all(cellsOf(word).map((cell) => centreOf(tile(page, cell))))) {
        await page.touchscreen.tap(x, y);
      }
      await page.touchscreen.tap(enter.x, enter.y);
      await expect(tile(page, cellsOf(word)[0])).toHaveCount(0);
    }
    await expect(endCard(page).getByRole("heading", { level: 2 })).toHaveText("Pile cleared");
    expect(await savedLog(page, "game:stack-easy")).toBe(SOLVED.log);
    await expect(figure(endCard(page), "Words")).toHaveText("14");
    await expect(figure(endCard(page), "Best word")).toHaveText("anomaly 310");
    await expect(endCard(page)).toContainText("Rank 1");
    await expect(endCard(page).locator("tbody tr")).toContainText([grouped(SOLVED.score)]);
  });
});

test("Stack: a last word of five letters is paid the clear bonus, and the counter reads 0", async ({ page }) => {
  expect(cellsOf(WORDS[13])).toHaveLength(5);
  await finish(page, SOLVED);
  const { mode, seed, log } = after(13);
  // ROLES: (5 + 15) × 5.
  await expect(headFigure(page, "Score")).toHaveText(grouped(replay(mode, seed, log).score + 100 + 500));
  await expect(headFigure(page, "Tiles")).toHaveText("0");
  await expect(endCard(page)).toContainText("500 for clearing the pile");
});

test("a reload in mid-game keeps the pile, the score and the combo", async ({ page }) => {
  await resume(page, after(1));
  await playLog(page, WORDS[1]);
  await reload(page);
  await expectGame(page, after(2));
  await expect(page.locator(".play-head .figure-value")).toHaveText(["133", "×3", "65"]);
  await expect(wordNote(page)).toBeHidden();
  await playLog(page, WORDS[2]);
  await expectGame(page, after(3));
});

test("the dictionary is fetched only for Stack, with progress, and with Retry if that fails", async ({
  page,
  problems,
}) => {
  problems.allow(/dictionary-/);
  let requests = 0;
  await page.route("**/dictionary-*", (route) => (++requests === 1 ? route.abort() : route.continue()));
  await arrive(page, "modes");
  await expect(link(page, "Play: Stack Easy")).toBeVisible();
  expect(requests).toBe(0);
  await link(page, "Play: Stack Easy").click();
  await expect(page.getByRole("alert")).toContainText("The dictionary could not be loaded.");

  await page.unrouteAll();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  const limit = (downloadThroughput: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput,
      uploadThroughput: -1,
    });
  await limit(20_000);
  await button(page, "Retry").click();
  await expect(page.getByText(/^Loading the dictionary… [1-9]\d?%$/)).toBeVisible();
  await limit(-1);
  await expect(board(page).locator("[data-tile]")).toHaveCount(76);
});

test("the note after a word gives its score and meaning, or its shape, clear of the pile and for 6 s", async ({
  page,
}) => {
  await page.clock.install();
  await resume(page, after(2));
  await page.clock.pauseAt(Date.now() + 600_000);
  await playLog(page, WORDS[2]);
  await expect(wordNote(page)).toContainText("(9 for letters + 30 for length) × 3 = 117");
  await expect(wordNote(page).locator(".definition")).toHaveText(/^(noun|verb|adjective)\b.* \w+ \w+/);
  const [words, pile] = [await wordNote(page).boundingBox(), await board(page).boundingBox()];
  expect(words && pile && (words.y + words.height <= pile.y || words.y >= pile.y + pile.height)).toBe(true);
  await page.clock.fastForward(4_000);
  const shard = page.waitForEvent("requestfinished");
  await playLog(page, WORDS[3]);
  await shard;
  await page.clock.fastForward(5_900);
  await expect(wordNote(page)).toContainText("nor");
  await expect(wordNote(page).locator(".definition")).toHaveText("3 letters, 1 vowel, 3 distinct");
  await page.clock.fastForward(100);
  await expect(wordNote(page)).toBeHidden();
});

test("a blocked tile cannot be picked, and a rejected word stays picked and lowers the combo", async ({ page }) => {
  await resume(page, after(2));
  await board(page).locator('[aria-disabled="true"]:not([aria-hidden])').last().tap({ force: true });
  await expect(note(page)).toContainText("That tile is not free");
  await button(page, "Enter").tap({ force: true });
  await expect(note(page)).toHaveText("A word needs three letters or more.");
  await pick(page, cellsOf(WORDS[2]).reverse());
  await expect(page.locator(".picked-points")).toHaveText("+117");
  await button(page, "Enter").tap();
  await expect(note(page)).toHaveText("GNITCA is not in the dictionary.");
  await expect(pickedWord(page)).toHaveText("gnitca");
  await expect(page.locator(".play-head .figure-value")).toHaveText(["133", "×2", "65"]);
  await expect(page.locator(".picked-points")).toHaveCount(0);
  await button(page, "Delete").tap();
  await expect(pickedWord(page)).toHaveText("gnitc");
  await expect(page.locator(".picked-points")).toHaveText("+46");
});

test("Swap and Shuffle cost points and the combo, and Give up asks first", async ({ page }) => {
  await resume(page, after(2));
  await choose(page, "Stuck?", "Swap");
  await expect(note(page)).toContainText("Pick the tiles to swap first");
  await pick(page, [52, 33]);
  await choose(page, "Stuck?", "Swap −50");
  await expectGame(page, after(2, "X5233"));
  await expect(page.locator(".play-head .figure-value")).toHaveText(["83", "×1", "65"]);
  await choose(page, "Stuck?", "Shuffle −50");
  await expectGame(page, after(2, "X5233S"));
  await expect(headFigure(page, "Score")).toHaveText("33");
  await choose(page, "Stuck?", "Give up");
  await button(dialog(page), "Give up").tap();
  await expect(endCard(page)).toContainText("for the 65 tiles left. No game ends below 0.");
  await expect(endCard(page)).not.toContainText("New best");
  expect(await historyRows(page)).toMatchObject([{ status: "lost", score: 0 }]);
});

test("Swap asks before it takes a whole word", async ({ page }) => {
  await resume(page, after(2));
  await pick(page, cellsOf(WORDS[2]));
  await choose(page, "Stuck?", "Swap −150");
  await button(dialog(page), "Cancel").tap();
  await expect(pickedWord(page)).toHaveText("acting");
  await choose(page, "Stuck?", "Swap −150");
  await button(dialog(page), "Swap").tap();
  await expectGame(page, after(2, WORDS[2].replace("W", "X")));
});

test("a dead end is told at once, with the ways out that can help", async ({ page }) => {
  const stuck = botGame("stack-hard", "greedy", 1);
  await playLog(page, await resumeBefore(page, { ...stuck, log: stuck.log.replace(/G$/, "") }, 1));
  await expect(announcer(page)).toContainText("The free tiles spell no word.");
  await expect(note(page)).toContainText("These tiles spell no word.");
  await expect(note(page).getByRole("button")).toHaveText(["Swap −25", "Give up"]);
  await control(page, "Hint").tap();
  await expect(note(page)).toHaveText("There is no word in these tiles, not even a rare one. Swap or give up.");
  await expect(page.getByText("unranked")).toBeHidden();
  await reload(page);
  await button(note(page), "Give up").tap();
  await button(dialog(page), "Give up").tap();
  await expect(headFigure(page, "Score")).toHaveText(grouped(stuck.score));
});

test("Fairness: Hint picks a word that Enter plays, and a reload leaves the game unranked", async ({ page }) => {
  await resume(page, after(12));
  await control(page, "Hint").click();
  await button(dialog(page), "Take a hint").click();
  await expect(note(page)).toHaveText("Try INSIPID.");
  await page.keyboard.press("Enter");
  await expect.poll(() => savedLog(page, "game:stack-easy")).toBe(after(12, `H${WORDS[12]}`).log);
  await reload(page);
  await expect(page.getByText("Hinted · unranked")).toBeVisible();
  await playLog(page, WORDS[13]);
  await expect(endCard(page)).toContainText("Pile cleared");
  await expect(endCard(page)).toContainText("A game with a hint is not ranked.");
  expect(await historyRows(page)).toMatchObject([{ hinted: true }]);
  for (const prefix of ["post:", "receipt:"]) expect(await storedUnder(page, prefix)).toEqual({});
  await expectNoBest(page);
});

test("a way to clear it is played out on the pile, and changes nothing stored", async ({ page }) => {
  await page.clock.install();
  await resume(page, after(0, "SG"));
  const before = await storedUnder(page, "");
  await page.clock.pauseAt(Date.now() + 600_000);
  await link(endCard(page), "Show a way to clear it").tap();
  await expectGame(page, after(0));
  await expect(pickedWord(page)).toHaveText("tube");
  await page.clock.runFor(WORDS.length * 1_500 + 100);
  await expect(headFigure(page, "Tiles")).toHaveText("0");
  await expect(title(page)).toHaveText("Stack Easy");
  expect(await storedUnder(page, "")).toEqual(before);
});

test("on a phone's end card, a player's mark is clear of their score", async ({ page }) => {
  await finish(page, SOLVED);
  const edge = (part: string, side: "left" | "right") =>
    endCard(page).locator(`tbody ${part}`).evaluate((element, side) => element.getBoundingClientRect()[side], side);
  expect(await edge(".game-result", "left")).toBeGreaterThanOrEqual(await edge(".player-mark", "right"));
});
