import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { setDay } from "./support/clock.ts";
import { endGame, go, replayOf, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, expectBoard, open, playLog, reload } from "./support/page.ts";
import { DIST, replay, trace } from "./support/program.ts";
import { RETURNING, savedGame, savedLog } from "./support/stored.ts";
import { actionsOf, botGame, dialog, endCard, NO_POSTS, note } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const SEARCH = { timeout: 30_000 };
const UNPOSTED = { ...RETURNING, ...NO_POSTS };
const [word, classic, stack] = [
  botGame("word-daily", "greedy", 100),
  botGame("merge-classic", "greedy", 1),
  botGame("stack-easy", "solver", 1),
];
const remarks = (page: Page) => page.locator(".remark:not(.moment)");
const par = (page: Page) => page.locator(".verdict").getByText(/^Perfect is \d+ moves/);

async function review(page: Page, game: typeof word): Promise<void> {
  await startOn(page, 100, UNPOSTED, "#/how");
  await endGame(page, game);
  await endCard(page).getByRole("link", { name: "Review" }).click();
}

/** Asks for a hint in the Merge game on the page, and gives the slide as a log has it. */
async function takeHint(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Hint" }).click();
  await dialog(page).getByRole("button", { name: "Take a hint" }).click();
  await expect(note(page)).toHaveText(/^The coach would slide (left|up|right|down)\.$/, SEARCH);
  return (await note(page).innerText()).split(" ")[4][0].toUpperCase();
}

test("Word's review goes guess by guess, and its Perfect wins on the first guess", async ({ page }) => {
  await review(page, word);
  const guesses = (word.guesses ?? []).map(
    (guess, index) =>
      new RegExp(`^Guess ${index + 1}: ${guess.word.toUpperCase()}.* words? still fitted.* ([A-Z]{5}|of them)\\.`),
  );
  await expect(remarks(page)).toHaveText(guesses, SEARCH);
  const fitted = (await remarks(page).allInnerTexts()).map((text) => /([\d,]+) word/.exec(text)?.[1] ?? "");
  const counts = fitted.map((count) => Number(count.replace(",", "")));
  expect(counts, "each guess narrows the answers").toEqual([...counts].sort((a, b) => b - a));

  await expect(par(page)).toBeVisible(SEARCH);
  await expect(page.locator(".verdict"), "the review opens on its verdict").toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
  const moves = Number(/\d+/.exec(await par(page).innerText()));
  expect(moves).toBeLessThan(word.moves);
  await expect(page.getByText("can be watched here from tomorrow")).toBeVisible();
  await expect(page.getByRole("link", { name: "Watch Perfect" })).toHaveCount(0);
  await setDay(page, 101);
  await reload(page);
  await page.getByRole("link", { name: "Watch Perfect" }).click();
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  const line = /log=(\w+)/.exec(page.url())?.[1] ?? "";
  expect(replay(word.mode, word.seed, line)).toMatchObject({ status: "won", moves, guesses: [{ marks: "GGGGG" }] });
  await page.getByRole("slider").press("End");
  await expect(board(page)).toHaveAttribute("data-status", "won");
});

for (const game of [classic, botGame("merge-big", "greedy", 4)]) {
  test(`the coach gives a hint in ${game.mode}, which is logged and can be played`, async ({ page }) => {
    const log = game.log.slice(0, 100);
    await startOn(page, 100, { ...UNPOSTED, ...savedGame({ ...game, log }) }, `play?mode=${game.mode}`);
    const slide = await takeHint(page);
    await expect(page.locator(".play-tag")).toHaveText("Hinted · unranked");
    await playLog(page, slide);
    await expectBoard(page, replay(game.mode, game.seed, `${log}H${slide}`));
    expect(await savedLog(page, `game:${game.mode}`)).toBe(`${log}H${slide}`);
    await expect(note(page)).not.toContainText("coach");
  });

  test(`the review of ${game.mode} charts it, and shows the three costliest moves`, async ({ page }) => {
    await review(page, game);
    const remark = /^Move ([\d,]+): (\w+)\s*Better: (\w+)\./;
    await expect(remarks(page)).toHaveText([remark, remark, remark], SEARCH);
    await expect(page.getByLabel(`Move ${game.moves}: ${game.score} points`)).toBeVisible();
    const [, turn, played, better] = remark.exec(await remarks(page).first().innerText()) ?? [];
    expect(played[0].toUpperCase()).toBe(game.log[Number(turn) - 1]);
    expect(better).not.toBe(played);
    await remarks(page).first().getByRole("button", { name: "Show" }).click();
    await expectBoard(page, replay(game.mode, game.seed, game.log.slice(0, Number(turn) - 1)));
  });
}

test("a review shows its progress, leaves the viewer working, and can be cancelled", async ({ page }) => {
  // A review is over in half a second, so the page is kept from hearing its last reply.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script: string | URL) {
        super(script);
        this.addEventListener("message", (event) => event.data.includes("Remarks") && event.stopImmediatePropagation());
      }
    };
  });
  await open(page, `#/${replayOf(classic)}`);
  await expect(page.getByText(/^Reviewing… [1-9]\d*%$/)).toBeVisible(SEARCH);
  await page.getByRole("button", { name: "Step" }).click();
  await expectBoard(page, replay(classic.mode, classic.seed, classic.log[0]));
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
  await page.getByRole("button", { name: "Review this game" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await go(page, "how");
  await expect.poll(() => page.workers(), "leaving the screen ends the search").toEqual([]);
});

test("a review whose worker does not load says so, and Retry works", async ({ page, context, problems }) => {
  problems.allow(/ERR_FAILED|Failed to fetch/);
  await context.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  await open(page, `#/${replayOf(classic)}`);
  await page.getByRole("alert").getByRole("button", { name: "Retry" }).click();
  await expect(remarks(page)).toHaveCount(3, SEARCH);
});

test("Stack's review names the best everyday word of each turn", async ({ page }) => {
  await review(page, stack);
  const states = trace(stack.mode, stack.seed, stack.log);
  const verdicts = ["Best everyday word: [A-Z]{3,}, worth \\d+ to your \\d+", "You found the best everyday word"];
  const played = actionsOf(stack.log).map((action, turn) => {
    const letters = [...action.matchAll(/\d\d/g)].map(([cell]) => states[turn].board[Number(cell)]);
    return new RegExp(`^${turn + 1}\\. ${letters.join("").toUpperCase()}(${verdicts.join("|")})`);
  });
  await expect(remarks(page)).toHaveText(played, SEARCH);
  await expect(remarks(page).first()).toContainText("Best everyday word");
  await expect(remarks(page).filter({ hasText: /\. ([A-Z]+)Best everyday word: \1,/ })).toHaveCount(0);
  await remarks(page).nth(3).getByRole("button", { name: "Show" }).click();
  await expectBoard(page, states[3]);
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await go(page, replayOf(stack));
  await page.getByRole("button", { name: "Read the review" }).click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeInViewport();
});

test("every search works in the single file, with no request", async ({ page }) => {
  const file = pathToFileURL(join(DIST, "wordkiln.html")).href;
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await startOn(
    page,
    200,
    savedGame({ ...classic, log: classic.log.slice(0, 100) }),
    `${file}#/play?mode=merge-classic`,
  );
  await takeHint(page);
  await go(page, replayOf(word));
  await expect(par(page)).toBeVisible(SEARCH);
  await go(page, replayOf(classic));
  await expect(remarks(page)).toHaveCount(3, SEARCH);
  await go(page, replayOf(stack));
  await expect(remarks(page)).toHaveCount(stack.moves, SEARCH);
  await go(page, "leaderboard");
  await expect(page.getByText("has no leaderboard server")).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(file))).toEqual([]);
});
