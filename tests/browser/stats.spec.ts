import { expect, test } from "./support/fixtures.ts";
import { reload } from "./support/page.ts";
import { noonOf, savedGame, stored, storedUnder } from "./support/stored.ts";
import {
  arrive,
  botGame,
  button,
  dialog,
  expectDailyStats,
  expectNoBest,
  figure,
  finish,
  grouped,
  historyRows,
  NO_POSTS,
  unfold,
  watchPosts,
} from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

test("an empty log offers sample games, which count for nothing and can be removed for good", async ({ page }) => {
  const posts = watchPosts(page);
  await arrive(page, "stats");
  await button(page, "Show sample games").click();
  await expect(page.locator(".latest .tag")).toHaveText(Array(12).fill("Sample"));
  await expect(figure(page, "Best score")).toBeHidden();
  await expect(figure(await unfold(page, "Merge"), "Best score")).toHaveText("–");
  await expect(figure(page, "Best score")).toBeVisible();
  await expectDailyStats(page, { Played: 0, Streak: 0 });
  await reload(page);
  await expect(page.locator(".latest li")).toHaveCount(12);
  await button(page, "Remove samples").click();
  await reload(page);
  await expect(page.getByText("Nothing is here yet.")).toBeVisible();
  await expect(button(page, "Show sample games")).toBeHidden();
  expect([posts, Object.keys(await storedUnder(page, ""))]).toEqual([[], ["habits"]]);
});

test("another release's samples are swapped for this one's", async ({ page }) => {
  await arrive(page, "stats", stored("samples", { version: 0, rows: [], records: [] }));
  await expect(page.locator(".latest .tag")).toHaveCount(12);
});

test("Clear history asks first, and keeps the streak", async ({ page }) => {
  const merge = botGame("merge-classic", "greedy", 1);
  await page.clock.setFixedTime(noonOf(104));
  await finish(page, merge, { ...NO_POSTS, ...savedGame(botGame("word-daily", "greedy", 104)) });
  await expectDailyStats(page, { Streak: 1, Games: 1, "Targets reached": 0 });
  await expect(figure(page, "Best score")).toContainText(grouped(merge.score));
  await button(page, "Clear history").click();
  await button(dialog(page), "Cancel").click();
  await expect(page.locator(".latest li")).toHaveCount(1);
  await button(page, "Clear history").click();
  await button(dialog(page), "Clear history").click();
  await expect(page.locator(".latest li")).toHaveCount(0);
  await reload(page);
  await expectDailyStats(page, { Played: 1, Streak: 1, "Best streak": 1 });
  expect(await historyRows(page)).toEqual([]);
  await expectNoBest(page);
});
