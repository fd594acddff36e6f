import type { Locator, Page } from "@playwright/test";
import { setDay } from "./support/clock.ts";
import { go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload, seedOf, tile } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { type Game, noonOf, savedGame, savedLog } from "./support/stored.ts";
import {
  actionsOf,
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
  headFigure,
  link,
  more,
  note,
  resume,
  resumeBefore,
  title,
} from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const upTo = (game: Game, end: number) => ({ ...game, log: actionsOf(game.log).slice(0, end).join("") });
const pickedWord = (page: Page) => page.locator(".picked-word");

const SOLVED = botGame("stack-easy", "solver", 1);
/** The combo is ×3, and the next word is ACTING. */
const TWO_WORDS = upTo(SOLVED, 2);
const ACTING = actionsOf(SOLVED.log)[2];
const MERGE = botGame("merge-classic", "greedy", 1);
const SPEED = botGame("merge-speed", "coach", 1);
/** Cells 5 and 7 are charged. */
const TWO_CHARGED = { mode: "word-daily", seed: 102, log: "DDDDLeDDLL4DRLDL4LLDLDLD5D9D6DaL0DDRLLLRD" };

async function pick(page: Page, cells: number[]): Promise<void> {
  for (const cell of cells) await tile(page, cell).click();
}

async function stopTheClock(page: Page): Promise<void> {
  await page.clock.install({ time: noonOf(101) });
  await page.clock.pauseAt(noonOf(102));
}

test("Enter on a wrong word lowers the combo one step, however it is repeated or held", async ({ page }) => {
  await resume(page, TWO_WORDS);
  await pick(page, cellsOf(ACTING).reverse());
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Enter");
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(page, "Enter").dblclick({ force: true });
  await expect(note(page)).toHaveText("GNITCA is not in the dictionary.");
  await expect(headFigure(page, "Combo")).toHaveText("×2");
  expect(actionsOf((await savedLog(page, "game:stack-easy")) ?? "")).toHaveLength(3);
});

for (const pointer of ["finger", "mouse"]) {
  test.describe(`a double press by ${pointer}`, () => {
    // No time passes between the two presses, however busy the machine is.
    test.beforeEach(({ page }) => stopTheClock(page));

    async function pressTwice(page: Page, target: Locator) {
      const { x, y } = await centreOf(target);
      if (pointer === "mouse") await page.mouse.dblclick(x, y);
      else for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
      return { x, y };
    }

    test("pays for one Shuffle, and a later press for another", async ({ page }) => {
      await resume(page, TWO_WORDS);
      await control(page, "Stuck?").click();
      await pressTwice(page, button(dialog(page), "Shuffle −50"));
      await expect(pickedWord(page), "the second press picks no tile").toHaveCount(0);
      await expect(headFigure(page, "Score")).toHaveText("83");
      expect(await savedLog(page, "game:stack-easy")).toBe(`${TWO_WORDS.log}S`);
      await page.clock.fastForward(1_000);
      // The browser counts a run of taps by its own clock.
      await page.waitForTimeout(600);
      await choose(page, "Stuck?", "Shuffle");
      await expect(headFigure(page, "Score")).toHaveText("33");

      await go(page, "play?mode=word-practice");
      await expect(title(page)).toHaveText("Word Practice");
      await page.clock.fastForward(1_000);
      await pressTwice(page, control(page, "Shuffle"));
      await expect.poll(() => savedLog(page, "game:word-practice")).toBe("S");
    });

    test("on the way to the next Daily does nothing there, and selects no text", async ({ page }) => {
      await resume(page, botGame("word-daily", "thinker", 102, 2));
      await pressTwice(page, link(endCard(page), "Next: Merge"));
      await expect(title(page)).toHaveText("Merge Daily 102");
      await expectGame(page, { mode: "merge-daily", seed: 102, log: "" });
      expect(await page.evaluate(() => getSelection()?.type)).not.toBe("Range");
    });

    test("on New game touches no tile of the new pile", async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await resume(page, { ...SOLVED, log: "SG" });
      // Unfolded, the card is tall enough for the button to lie over the pile.
      await more(page);
      await button(endCard(page), "New game").scrollIntoViewIfNeeded();
      const point = await pressTwice(page, button(endCard(page), "New game"));
      await expect(endCard(page)).toBeHidden();
      await expect(board(page)).not.toHaveAttribute("data-seed", `${SOLVED.seed}`);
      const isOnTile = ({ x, y }: typeof point) => Boolean(document.elementFromPoint(x, y)?.closest("[data-tile]"));
      expect(await page.evaluate(isOnTile, point), "a tile lies where the button was").toBe(true);
      await expect(pickedWord(page)).toHaveCount(0);
      await expect(note(page)).toContainText("Spell a word with bright tiles");
    });

    test("on a charged tile commits it, with no complaint", async ({ page }) => {
      await resume(page, TWO_CHARGED);
      await pressTwice(page, tile(page, 5));
      await expectGame(page, { ...TWO_CHARGED, log: `${TWO_CHARGED.log}5` });
      expect(await savedLog(page, "daily:102")).toBe(`${TWO_CHARGED.log}5`);
      await expect(note(page)).not.toContainText(/Only a charged tile|Not now/);
    });
  });
}

test("Enter plays the word after a click on Delete", async ({ page }) => {
  await resume(page, TWO_WORDS);
  await pick(page, cellsOf(ACTING));
  await board(page).locator('[data-tile]:not([aria-disabled="true"], [aria-pressed="true"])').first().click();
  await expect(pickedWord(page)).toHaveText(/^acting.$/);
  await button(page, "Delete").click();
  await expect(pickedWord(page)).toHaveText("acting");
  await page.keyboard.press("Enter");
  await expectGame(page, upTo(SOLVED, 3));
});

test("Hint offers no word that would end the game, and then costs nothing", async ({ page }) => {
  const game = upTo(botGame("stack-easy", "greedy", 25), -1);
  expect(replay(game.mode, game.seed, game.log).board.join("")).toBe("efea");
  await resume(page, game);
  await control(page, "Hint").click();
  await expect(note(page)).toContainText("No clear is in sight");
  await expect(dialog(page)).toBeHidden();
  await expect(pickedWord(page)).toHaveCount(0);
  expect(await savedLog(page, "game:stack-easy")).toBe(game.log);
});

test("Hint says that there is no clear before it takes the rank", async ({ page }) => {
  const game = upTo(botGame("stack-easy", "greedy", 22), -2);
  expect(replay(game.mode, game.seed, game.log).board.join("")).toBe("iiloii");
  await resume(page, game);
  await control(page, "Hint").click();
  await expect(dialog(page)).toContainText("No everyday words can clear these tiles. A game with a hint is not ranked");
  expect(await savedLog(page, "game:stack-easy")).toBe(game.log);
  await button(dialog(page), "Take a hint").click();
  await expect(note(page)).toHaveText("No everyday words can clear these tiles. Try OIL.");
});

test("a dead end offers only what can help, with its price", async ({ page }) => {
  const [spread, heaped] = [botGame("stack-easy", "greedy", 9), botGame("stack-hard", "greedy", 4)];
  await resume(page, upTo(spread, -1), savedGame(upTo(heaped, -1)));
  await expect(note(page).getByRole("button")).toHaveText(["Swap −25", "Give up"]);
  await choose(page, "Stuck?", "Shuffle");
  await expect(note(page)).toHaveText("Every tile is free, so a shuffle would change nothing.");
  expect(await savedLog(page, "game:stack-easy")).toBe(upTo(spread, -1).log);
  await go(page, "play?mode=stack-hard");
  await expect(note(page).getByRole("button")).toHaveText(["Shuffle −50", "Swap −25", "Give up"]);
});

test("the Daily's way on is named Practice, and leads there", async ({ page }) => {
  await setDay(page, 102);
  await resume(page, TWO_CHARGED);
  await expect(control(page, "New game")).toHaveCount(0);
  await choose(page, "Menu", "Practice");
  await expect(title(page)).toHaveText("Word Practice");
  expect(await savedLog(page, "daily:102")).toBe(TWO_CHARGED.log);
});

const OWN = upTo(MERGE, 20);
const CHALLENGE = botGame("merge-classic", "greedy", 2);

async function resumeChallenge(page: Page, game: Game): Promise<void> {
  const values = { ...savedGame(OWN), ...savedGame(game, { origin: "link", id: 1 }) };
  await arrive(page, `play?mode=${game.mode}&seed=${game.seed}&beat=100`, values);
  await expectGame(page, game);
}

test("a challenge restarts as itself", async ({ page }) => {
  await resumeChallenge(page, upTo(CHALLENGE, 20));
  await expect(control(page, "New game")).toHaveCount(0);
  await choose(page, "Menu", "Restart");
  await button(dialog(page), "Restart").click();
  await expectGame(page, upTo(CHALLENGE, 0));
  await expect(page.locator(".play-tag")).toContainText("To beat: 100");
});

test("a challenge's end card names the way back to the player's own game", async ({ page }) => {
  await resumeChallenge(page, CHALLENGE);
  await button(endCard(page), "Back to my game").click();
  await expectGame(page, OWN);
});

test("New game in mid-Practice shows the word that was given up", async ({ page }) => {
  const game = botGame("word-practice", "greedy", 1);
  await resume(page, upTo(game, 3));
  await choose(page, "Menu", "New game");
  await button(dialog(page), "New game").click();
  await expect(note(page)).toContainText(`The last word was ${game.answer?.toUpperCase()}.`);
  expect(await seedOf(page)).not.toBe(game.seed);
});

test("Modes does not show the board of a Speed run in progress", async ({ page }) => {
  const faces = page.locator(".card", { hasText: "Speed run" }).locator(".mini-board .face");
  await arrive(page, "modes", savedGame(upTo(SPEED, 0)));
  await expect(faces.first()).toBeVisible();
  const standIn = await faces.allTextContents();
  await link(page, "Play: Merge Speed run").click();
  await expectGame(page, upTo(SPEED, 0));
  await playLog(page, upTo(SPEED, 10).log);
  await go(page, "modes");
  await expect(link(page, "Continue: Merge Speed run")).toBeVisible();
  await expect(faces).toHaveText(standIn);
});

test("a hint before a Speed run's first move does not start the clock", async ({ page }) => {
  await stopTheClock(page);
  await arrive(page, "play?mode=merge-speed", savedGame(upTo(SPEED, 0), { elapsed_ms: 0 }));
  await control(page, "Hint").click();
  await button(dialog(page), "Take a hint").click();
  await expect(note(page)).toContainText("The coach would slide");
  await page.clock.fastForward(30_000);
  await playLog(page, SPEED.log[0]);
  await page.clock.fastForward(7_000);
  await expect(headFigure(page, "Time")).toHaveText("0:07");
});

test("a Merge hint that fails to arrive costs nothing", async ({ page, context, problems }) => {
  problems.allow(/ERR_FAILED|Failed to fetch/);
  await context.route("**/worker-*.js", (route) => route.abort());
  const last = await resumeBefore(page, MERGE, 1);
  await control(page, "Hint").click();
  await button(dialog(page), "Take a hint").click();
  await expect(note(page)).toContainText("The background worker could not run.");
  await reload(page);
  await expectGame(page, upTo(MERGE, -1));
  await playLog(page, last);
  await expect(endCard(page)).toContainText("Rank 1");
});
