import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog } from "./support/page.ts";
import { RETURNING, savedGame, storedUnder } from "./support/stored.ts";
import { botGame, endCard, figure, title } from "./support/table.ts";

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
  await expect(days(page).nth(23)).toHaveAccessibleName("24 December, Daily 358, solved in 5");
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
  const missed = botGame("word-daily", "greedy", 359);
  await startOn(page, 360, RETURNING, "#/archive");
  await page.getByRole("link", { name: "Daily 359, not played" }).click();
  await expect(title(page)).toHaveText("Daily 359");
  await expect(page.locator(".play-tag")).toHaveText("Archive · unranked");
  await playLog(page, missed.log);
  await expect(endCard(page)).toBeVisible();
  expect(await storedUnder(page, "post:")).toEqual({});
  expect(await storedUnder(page, "receipt:")).toEqual({});

  await endCard(page).getByRole("link", { name: "Another day" }).click();
  await expect(page.getByRole("link", { name: "Daily 359, solved in 2" })).toBeVisible();
  await go(page, "stats");
  await expect(figure(page, "Played")).toHaveText("0");
  await expect(figure(page, "Streak")).toHaveText("0");
  await expect(page.locator(".latest li")).toContainText("Archive");
  await go(page, "play");
  await expect(board(page)).toHaveAttribute("data-seed", "360");
});

test("a Daily that was lost on its day stays lost when it is solved in the archive", async ({ page }) => {
  const lost = savedGame(botGame("word-daily", "greedy", 355));
  await startOn(page, 359, { ...RETURNING, ...lost }, "#/archive");
  const before = await storedUnder(page, "daily:");
  await endGame(page, botGame("word-daily", "fixed", 355), { origin: "link", id: 1 });
  await expect(board(page)).toHaveAttribute("data-status", "won");
  expect(await storedUnder(page, "daily:")).toEqual(before);
  await go(page, "archive");
  await expect(page.getByRole("link", { name: "Daily 355, not solved" })).toBeVisible();
});
