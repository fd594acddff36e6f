// What the last release left on a device, and in a database.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setDay } from "./support/clock.ts";
import { allButLast, endGame, fixture, FIXTURE_DAY, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, playLog, reload } from "./support/page.ts";
import { ROOT } from "./support/program.ts";
import { rowsOn } from "./support/rivals.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import { botGame, endCard, expectGame, figure, newestGame, NO_POSTS, title } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

test("a released device wins its next Daily under the new rules, and its streak goes on", async ({ page }) => {
  const game = newestGame("word-daily", "thinker", FIXTURE_DAY + 1);
  await startOn(page, FIXTURE_DAY + 1, { ...JSON.parse(fixture("browser-v1.json")), ...NO_POSTS }, "play");
  await expect(board(page)).toHaveAttribute("data-rules", "3");
  await playLog(page, game.log);
  await expect(figure(endCard(page), "Streak")).toHaveText("4");
  await go(page, "play?mode=stack-easy");
  await expect(board(page)).toHaveAttribute("data-rules", "1");
  await go(page, "stats");
  await expect(page.locator(".panel", { hasText: "Bests by mode" }).getByText("Rules 1")).toHaveCount(2);
});

test("a Daily begun before the update is finished and posted under its own rules", async ({ page, server }) => {
  await server.stop();
  server.deleteDatabase();
  copyFileSync(join(ROOT, "tests/api/fixtures/format-1.sqlite"), join(server.folder, "test.db"));
  await server.start();

  const day = dailyNumber();
  const [yesterdays, begun] = [day - 1, day].map((seed) => botGame("word-daily", "thinker", seed));
  await startOn(page, day, { ...RETURNING, ...savedGame(yesterdays), ...savedGame(allButLast(begun)) }, "play");
  await go(page, `play?mode=word-daily&seed=${day}&rules=3`);
  await expect(board(page)).toHaveAttribute("data-rules", "1");
  await playLog(page, begun.log.slice(-1));
  await expect(figure(endCard(page), "Streak")).toHaveText("2");
  await expect(endCard(page)).toContainText("Rank 1");
  expect([await rowsOn(server, "word-daily", 1), await rowsOn(server, "word-daily", 3)]).toMatchObject([[{ rank: 1 }], []]);
  await go(page, "leaderboard?mode=merge-classic&period=all");
  await expect(page.getByText("山田 太郎")).toBeVisible();

  await go(page, "play");
  await setDay(page, day + 1);
  await reload(page);
  await expect(board(page)).toHaveAttribute("data-rules", "3");
});

test("a link that names no version opens version 1, beside the same seed under version 2", async ({ page }) => {
  const [old, newer] = [1, 2].map((rules) => botGame("word-expert", "thinker", 7, rules));
  await startOn(page, 104, RETURNING, "#/play?mode=word-expert&seed=7");
  await playLog(page, old.log.slice(0, 4));
  await go(page, "how");
  await endGame(page, newer, { origin: "link", id: 1 });
  await go(page, "play?mode=word-expert&seed=7");
  await expectGame(page, { ...old, log: old.log.slice(0, 4) });
  await go(page, "play?mode=word-daily&seed=104");
  await expect(title(page)).toHaveText("Word Daily 104");
  await expect(board(page)).toHaveAttribute("data-rules", "1");
  await go(page, "play?mode=word-daily&seed=104&rules=4");
  await expect(page.getByRole("main")).toContainText("rules version 4 is unknown");
});
