import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog } from "./support/page.ts";
import { RETURNING, savedGame, storedUnder } from "./support/stored.ts";
import { botGame, button, endCard, expectDailyStats, link, newestGame, title } from "./support/table.ts";
import { bestGame } from "./support/worker.ts";

test.use({ reducedMotion: "reduce" });

const days = (page: Page) => page.locator(".calendar").getByRole("link");
const month = (page: Page) => page.getByRole("heading", { level: 2 });

test("the calendar holds every Daily up to today, on its weekday, with the player's results", async ({ page }) => {
  const attempts = {
    ...savedGame(botGame("word-daily", "greedy", 355)),
    ...savedGame(botGame("word-daily", "greedy", 358)),
  };
  await startOn(page, 359, attempts, "#/modes");
  await page.getByRole("link", { name: "Archive" }).click();
  await expect(month(page)).toHaveText("December 2026");
  await expect(days(page)).toHaveCount(25);
  await expect(days(page).nth(20)).toHaveAccessibleName("21 December, Daily 355, not solved");
  await expect(days(page).nth(23)).toHaveAccessibleName("24 December, Daily 358, solved in 5, 41 moves, finished");
  await expect(days(page).last()).toHaveAttribute("aria-current", "date");
  const column = async (cell: typeof friday) => Math.round((await cell.boundingBox())?.x ?? NaN);
  const friday = page.getByText("Fri", { exact: true });
  expect(await column(days(page).last())).toBe(await column(friday));
  await expect(page.getByRole("link", { name: "Later" })).toHaveCount(0);

  await page.getByRole("link", { name: "Earlier" }).click();
  await expect(month(page)).toHaveText("November 2026");
  await expect(days(page)).toHaveCount(30);
  await go(page, "archive?day=1");
  await expect(days(page).first()).toHaveAccessibleName("1 January, Daily 1, not played");
  await expect(page.getByRole("link", { name: "Earlier" })).toHaveCount(0);
});

test("a missed Daily is playable, outside the streak and the rankings", async ({ page }) => {
  const missed = newestGame("word-daily", "thinker", 359);
  await startOn(page, 360, RETURNING, "#/archive");
  await page.getByRole("link", { name: "Daily 359, not played" }).click();
  await expect(title(page)).toHaveText("Word Daily 359");
  await expect(page.locator(".play-tag")).toHaveText("Archive · unranked");
  await playLog(page, missed.log);
  await expect(endCard(page)).toBeVisible();
  expect(await storedUnder(page, "post:")).toEqual({});
  expect(await storedUnder(page, "receipt:")).toEqual({});

  await expect(endCard(page).locator(".actions > *").first()).toHaveText("Play today’s");
  await endCard(page).getByRole("link", { name: "Another day" }).click();
  await expect(page.getByRole("link", { name: `Daily 359, solved in ${missed.guesses?.length}, ${missed.moves} moves, played later` })).toBeVisible();
  await expectDailyStats(page, { Played: 0, Streak: 0 });
  await expect(page.locator(".latest li")).toContainText("Archive");
  await go(page, "play");
  await expect(board(page)).toHaveAttribute("data-seed", "360");
});

test("a Daily that was lost on its day, and is solved in the archive, gets the later tile and stays a loss", async ({ page }) => {
  const lost = savedGame(botGame("word-daily", "greedy", 355));
  await startOn(page, 359, { ...RETURNING, ...lost }, "#/archive");
  const before = await storedUnder(page, "daily:");
  await endGame(page, botGame("word-daily", "fixed", 355), { origin: "link", id: 1 });
  await expect(board(page)).toHaveAttribute("data-status", "won");
  expect(await storedUnder(page, "daily:")).toEqual(before);
  await go(page, "archive");
  await expect(page.getByRole("link", { name: /Daily 355, solved in 4.*played later/ })).toBeVisible();
  await expectDailyStats(page, { Played: 1, "Win rate": "0%" });
});

test("each Daily has a mosaic, glazed and patterned by par, which saves as a picture", async ({ page, host }) => {
  const atPar = await bestGame(page, host, "merge-daily", 357);
  const lost = newestGame("merge-daily", "fixed", 358);
  expect(lost.status).toBe("lost");
  const cleared = newestGame("stack-daily", "solver", 358);
  await startOn(page, 359, { ...savedGame(atPar), ...savedGame(lost), ...savedGame(cleared) }, "#/archive");
  await expect(page.locator(".calendar .grade-tile")).toHaveCount(0);
  await link(page, "Stack").click();
  await expect(days(page).nth(23)).toHaveAccessibleName(/Daily 358, [\d,]+ points, superb$/);
  await link(page, "Merge").click();
  await expect(days(page).nth(22)).toHaveAccessibleName(/Daily 357, \d+ moves, superb$/);
  await expect(days(page).nth(23)).toHaveAccessibleName(/Daily 358, not cleared$/);
  const patterns = await page.locator(".legend path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(patterns).size).toBe(5);
  await expect(days(page).nth(22).locator("path")).toHaveAttribute("d", `${patterns[0]}`);

  const download = page.waitForEvent("download");
  await button(page, "Save picture").click();
  expect((await download).suggestedFilename()).toBe("wordkiln-merge-daily-december-2026.png");
  const middles = await page.evaluate(
    async (file) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
      context.drawImage(picture, 0, 0);
      // The fourth week's Wednesday, Thursday and Friday.
      return [2, 3, 4].map((column) => context.getImageData(132 + 136 * column, 686, 1, 1).data.slice(0, 3).join());
    },
    readFileSync(await (await download).path(), "base64"),
  );
  expect(middles, "gold, grey and an empty well").toEqual(["240,192,79", "98,97,92", "34,39,37"]);

  await days(page).nth(23).click();
  await expect(title(page)).toHaveText("Merge Daily 358");
  await expect(endCard(page)).toContainText("Short of the top");
});
