import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload, tilesOn } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { noonOf, savedGame, savedLog, storedUnder } from "./support/stored.ts";
import {
  announcer,
  arrive,
  bigGameUpTo,
  botGame,
  button,
  choose,
  control,
  dialog,
  endCard,
  expectGame,
  expectNoBest,
  expectScore,
  figure,
  finish,
  goTo,
  grouped,
  headFigure,
  historyRows,
  link,
  note,
  resume,
  resumeBefore,
  title,
} from "./support/table.ts";

const LOST = botGame("merge-classic", "greedy", 1);
const BEGUN = { ...LOST, log: LOST.log.slice(0, 20) };
const SPEED = botGame("merge-speed", "coach", 1);

test.use({ reducedMotion: "reduce" });

const heading = (page: Page) => endCard(page).getByRole("heading", { level: 2 });

async function stopTheClock(page: Page): Promise<void> {
  await page.clock.install({ time: noonOf(1) });
  await page.clock.pauseAt(noonOf(2));
}

test("a reload returns the same board, score and undos", async ({ page }) => {
  await resume(page, BEGUN);
  await playLog(page, "UZL");
  const game = { ...BEGUN, log: `${BEGUN.log}UZL` };
  await reload(page);
  await expectGame(page, game);
  await expectScore(page, replay(game.mode, game.seed, game.log).score);
  await control(page, "Undo 2").click();
  await expectGame(page, BEGUN);
  await expect(control(page, "Undo 1")).toBeDisabled();
  await control(page, "Undo 1").click({ force: true });
  await expect(note(page)).toHaveText("Not now: an undo must follow a move.");
  await expectGame(page, BEGUN);
});

test("a Speed run's clock starts at the first move, and waits behind a cover after a reload", async ({ page }) => {
  await stopTheClock(page);
  await arrive(page, "play?mode=merge-speed", savedGame({ ...SPEED, log: "" }, { elapsed_ms: 0 }));
  await page.clock.fastForward(30_000);
  await playLog(page, SPEED.log[0]);
  await page.clock.fastForward(7_000);
  await expect(headFigure(page, "Time")).toHaveText("0:07");
  await reload(page);
  await page.clock.fastForward(60_000);
  await expect(headFigure(page, "Time")).toHaveText("0:07");
  await expect(board(page).locator("[data-tile]:visible, [data-spot]:visible")).toHaveCount(0);
  await button(page, "Resume").click();
  await expect(board(page)).toBeFocused();
  await page.clock.fastForward(2_000);
  await expect(headFigure(page, "Time")).toHaveText("0:09");
  await expect(board(page).locator("[data-tile]").first()).toBeVisible();
  await expectGame(page, { ...SPEED, log: SPEED.log[0] });
});

test("a Speed run pauses while its tab is hidden, or another screen is shown", async ({ page }) => {
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await stopTheClock(page);
  await resume(page, { ...SPEED, log: SPEED.log.slice(0, 10) });
  await button(page, "Resume").click();
  await page.clock.fastForward(1_000);
  await setHidden(true);
  await page.clock.fastForward(20_000);
  await setHidden(false);
  await button(page, "Resume").click();
  await page.clock.fastForward(1_000);
  await goTo(page, "Settings");
  await expect(title(page)).toHaveText("Settings");
  await page.clock.fastForward(20_000);
  await page.goBack();
  await expect(title(page)).toHaveText("Modes");
  await link(page, "Continue: Merge Speed run").click();
  await expect(page.getByText("Paused")).toBeVisible();
  await expect(headFigure(page, "Time")).toHaveText("1:02");
});

test("a slide on a paused Speed run shows the board, and makes no blind move", async ({ page }) => {
  const paused = { ...SPEED, log: SPEED.log.slice(0, 10) };
  await resume(page, paused);
  await playLog(page, SPEED.log[10]);
  await expect(page.getByText("Paused")).toBeHidden();
  expect(await savedLog(page, "game:merge-speed")).toBe(paused.log);
  await playLog(page, SPEED.log[10]);
  await expectGame(page, { ...SPEED, log: SPEED.log.slice(0, 11) });
});

test("a Speed run that fills up says what it missed, and shows no time", async ({ page }) => {
  const last = await resumeBefore(page, botGame("merge-speed", "greedy", 2), 1);
  await button(page, "Resume").click();
  await playLog(page, last);
  await expect(heading(page)).toHaveText("Short of 512");
  await expect(figure(endCard(page), "Time")).toHaveCount(0);
});

test("a cleared Speed run shows its time, and is ranked", async ({ page }) => {
  await stopTheClock(page);
  const last = await resumeBefore(page, SPEED, 1);
  await button(page, "Resume").click();
  await playLog(page, last);
  await page.clock.resume();
  await expect(heading(page)).toHaveText("Cleared");
  await expect(figure(endCard(page), "Time")).toHaveText("1:00.0");
  await expect(figure(endCard(page), "Best time")).toHaveText("1:00.0");
  await expect(endCard(page)).toContainText("Rank 1");
  await expect(button(endCard(page), "Undo")).toBeHidden();
  expect(await historyRows(page)).toMatchObject([{ status: "won", ms: 60_000 }]);
});

test("the target is celebrated once, and Keep going carries the same history row on", async ({ page }) => {
  const reached = bigGameUpTo(4096);
  await finish(page, reached);
  await expect(heading(page)).toHaveText("4096 fired!");
  await expect(endCard(page)).toContainText("Rank 1");
  const { score, moves } = replay(reached.mode, reached.seed, reached.log);
  expect(await historyRows(page)).toMatchObject([{ score, moves }]);
  await reload(page);
  await button(endCard(page), "Keep going").click();
  await expect(endCard(page)).toBeHidden();
  await playLog(page, "DRZR");
  await reload(page);
  await expectGame(page, { ...reached, log: `${reached.log}DRZR` });
  await expect(endCard(page)).toBeHidden();
  await choose(page, "Menu", "New game");
  await button(dialog(page), "New game").click();
  await expectScore(page, 0);
  expect(await historyRows(page)).toMatchObject([{ moves: moves + 2 }]);
  await expect.poll(async () => Object.values(await storedUnder(page, "receipt:"))).toMatchObject([{ rank: 1 }]);
});

test("a game that is over leaves the arrow keys to the page, and still takes U", async ({ page }) => {
  const last = await resumeBefore(page, LOST, 1);
  const isLeftAlone = () =>
    page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", cancelable: true })));
  await playLog(page, last);
  await expect(endCard(page)).toBeVisible();
  expect(await isLeftAlone()).toBe(true);
  await page.keyboard.press("u");
  await expect(endCard(page)).toBeHidden();
  expect(await isLeftAlone()).toBe(false);
});

test("game over, Undo from the end card and game over again leave one history row", async ({ page }) => {
  const last = await resumeBefore(page, LOST, 1);
  await playLog(page, last);
  await expect(heading(page)).toHaveText("The kiln is full");
  await expect(endCard(page)).toContainText("New best");
  await expect(endCard(page)).toContainText("Rank 1");
  await expect(figure(endCard(page), "Score")).toContainText(grouped(LOST.score));
  expect(await historyRows(page)).toMatchObject([{ status: "lost", score: LOST.score }]);
  await button(endCard(page), "Undo").click();
  await expect(endCard(page)).toBeHidden();
  await expectGame(page, { ...LOST, log: LOST.log.slice(0, -1) });
  await playLog(page, last);
  await button(endCard(page), "New game").click();
  await expectScore(page, 0);
  await expect(headFigure(page, "Best")).toHaveText(grouped(LOST.score));
  expect(await historyRows(page)).toMatchObject([{ status: "lost", score: LOST.score }]);
});

test("New game asks first, and logs the game that it ends", async ({ page }) => {
  await resume(page, BEGUN);
  await choose(page, "Menu", "New game");
  await expect(button(dialog(page), "Cancel")).toBeFocused();
  await playLog(page, "U");
  await page.keyboard.press("Enter");
  await expect(button(page, "Menu")).toBeFocused();
  expect([await savedLog(page, "game:merge-classic"), await historyRows(page)]).toEqual([BEGUN.log, []]);
  await choose(page, "Menu", "New game");
  await button(dialog(page), "New game").click();
  await expect.poll(() => tilesOn(page)).toHaveLength(2);
  // One that has not begun is replaced with no question, and no row.
  const seed = await board(page).getAttribute("data-seed");
  await choose(page, "Menu", "New game");
  await expect(board(page)).not.toHaveAttribute("data-seed", seed ?? "");
  expect(await historyRows(page)).toMatchObject([{ status: "playing", score: 80 }]);
  expect(await storedUnder(page, "post:")).toEqual({});
});

test("each mode keeps its own game, and the next visit lands on the last", async ({ page }) => {
  const names = {
    "merge-classic": "Merge Classic",
    "merge-big": "Merge Big board",
    "word-expert": "Word Expert",
    "merge-speed": "Merge Speed run",
  };
  const boards = new Map<string, string[]>();
  await arrive(page, "modes");
  for (const [mode, name] of Object.entries(names)) {
    await link(page, `Play: ${name}`).click();
    await expect(board(page)).toHaveAttribute("data-mode", mode);
    await playLog(page, "LURD");
    boards.set(name, await tilesOn(page));
    await goTo(page, "Modes");
  }
  for (const [name, tiles] of boards) {
    await goTo(page, "Modes");
    await link(page, `Continue: ${name}`).click();
    await expect(title(page)).toHaveText(name);
    expect(await tilesOn(page)).toEqual(tiles);
  }
  await page.goto("play");
  await expect(title(page)).toHaveText("Merge Speed run");
});

test("Fairness: a Merge game with a hint is still unranked after a reload", async ({ page }) => {
  const last = await resumeBefore(page, LOST, 1);
  await control(page, "Hint").click();
  await button(dialog(page), "Take a hint").click();
  await expect(note(page)).toHaveText(/^The coach would slide (left|up|right|down)\.$/);
  await expect(announcer(page)).toContainText("The coach would slide");
  await reload(page);
  await expect(page.getByText("Hinted · unranked")).toBeVisible();
  await playLog(page, last);
  await expect(heading(page)).toHaveText("The kiln is full");
  expect(await historyRows(page)).toMatchObject([{ hinted: true }]);
  for (const prefix of ["post:", "receipt:"]) expect(await storedUnder(page, prefix)).toEqual({});
  await expectNoBest(page);
});
