import type { Page } from "@playwright/test";
import { chooseFile, confirmImport, endGame, exportFile, fixture, go, startOn, storeNow } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { LONGEST, resumeAt, slideQuickly, wasmBytes } from "./support/long-game.ts";
import { board, expectBoard, playLog, reload } from "./support/page.ts";
import { botGames, replay } from "./support/program.ts";
import { noonOf, RETURNING, type Stored, stored } from "./support/stored.ts";
import { botGame, dailyFigure, figure, historyRows, NO_POSTS } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const DAILIES = 3653;
const OTHER_GAMES = 5000;
const TODAY = DAILIES + 1;

/** As the last release stored them: a Daily a day, each with a real log, and rows of the longest kind with the latest hundred games' records. */
function tenYears(): Stored {
  const device = JSON.parse(fixture("browser-v1.json"));
  const like = (key: string) => JSON.parse(device[`wordkiln:${key}`]).data;
  const [attempt, dailyRow, otherRow] = ["daily:359", "best:word-daily", "best:stack-easy"].map(like);
  const values = { ...RETURNING, ...NO_POSTS };
  for (const { seed, log, status, guesses = [] } of botGames("word-daily", "fixed", 1, DAILIES)) {
    const day = Number(seed);
    const id = noonOf(day).getTime() * 100;
    const record = { ...attempt.record, seed, log };
    Object.assign(values, stored(`daily:${day}`, { ...attempt, id, day, record, status, guesses: guesses.length }));
    Object.assign(values, stored(`row:${id}`, { ...dailyRow, id, day, status }));
  }
  const record = { rules: 1, mode: "merge-big", seed: "2", log: botGame("merge-big", "greedy", 2).log };
  for (let index = 1; index <= OTHER_GAMES; index++) {
    const id = noonOf(DAILIES).getTime() * 100 + index;
    const hasRecord = index > OTHER_GAMES - 100;
    const row = { ...otherRow, id, day: DAILIES, ...(hasRecord && { mode: record.mode }) };
    Object.assign(values, stored(`row:${id}`, row), hasRecord && stored(`record:${id}`, record));
  }
  return values;
}

async function expectTenYears(page: Page, otherGames: number): Promise<void> {
  await go(page, "stats");
  await expect(dailyFigure(page, "Played")).toHaveText(`${DAILIES}`);
  expect((await historyRows(page)).length).toBe(DAILIES + otherGames);
}

test("ten years of Dailies and 5,000 other games fit, start lightly, export and import", { tag: "@soak" }, async ({ page, newPlayer, server, problems }) => {
  test.slow();
  problems.allow(/status of 404 .*api\/me/);
  await page.addInitScript(() => {
    const [read, getItem] = [new Set(), Storage.prototype.getItem];
    Storage.prototype.getItem = function (key) {
      read.add(key);
      return getItem.call(this, key);
    };
    Object.assign(window, { keysRead: read });
  });
  await startOn(page, TODAY, {}, "play");
  await storeNow(page, tenYears());
  // The first start moves what the last release stored.
  await reload(page);
  await reload(page);
  await expect(board(page)).toHaveAttribute("data-seed", `${TODAY}`);
  await playLog(page, botGame("word-daily", "greedy", TODAY).log[0]);
  await expect(figure(page, "Moves")).toHaveText("1");
  expect(await page.evaluate<number>("keysRead.size")).toBeLessThan(15);

  await endGame(page, botGame("merge-classic", "greedy", 1), { day: TODAY });
  await expect(page.locator(".notice")).toHaveCount(0);
  await expectTenYears(page, OTHER_GAMES + 1);
  const file = await exportFile(page);
  expect(Buffer.byteLength(file)).toBeLessThan(10_000_000);

  const other = await newPlayer();
  await startOn(other, TODAY, {}, `${server.url}#/settings`);
  await chooseFile(other, file);
  await confirmImport(other);
  await expectTenYears(other, OTHER_GAMES + 1);
});

test("neither memory nor the page grows over 2,000 moves", async ({ page }) => {
  const { mode, seed, log } = LONGEST;
  await resumeAt(page, 20_000);
  await slideQuickly(page, log.slice(20_000, 20_200));
  const before = await wasmBytes(page);
  await slideQuickly(page, log.slice(20_200, 22_200));
  const state = replay(mode, seed, log.slice(0, 22_200));
  await expectBoard(page, state);
  await expect(board(page).locator("[data-tile]")).toHaveCount(state.board.filter(Boolean).length);
  // Memory comes in pages of 64 KiB.
  expect(await wasmBytes(page)).toBeLessThanOrEqual(before + 65_536);
});

test.describe("with motion on", () => {
  test.use({ reducedMotion: "no-preference" });

  test("wasm memory is flat over 5,000 moves", { tag: "@soak" }, async ({ page }) => {
    test.slow();
    const { mode, seed, log } = LONGEST;
    await resumeAt(page, 20_000);
    // Long enough to pass the highest mark of the tiles' list, which is built anew every few hundred moves.
    await slideQuickly(page, log.slice(20_000, 20_600));
    const before = await wasmBytes(page);
    await slideQuickly(page, log.slice(20_600, 25_600));
    const state = replay(mode, seed, log.slice(0, 25_600));
    await expectBoard(page, state);
    await expect(board(page).locator("[data-tile]")).toHaveCount(state.board.filter(Boolean).length);
    expect(await wasmBytes(page)).toBeLessThanOrEqual(before + 65_536);
  });
});
