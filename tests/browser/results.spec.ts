// What the screens say of the player's own games is so, and they agree with each other.

import type { Page } from "@playwright/test";
import { endGame, go, replayOf, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog } from "./support/page.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import {
  actionsOf,
  arrive,
  botGame,
  button,
  control,
  dialog,
  endCard,
  expectDailyStats,
  expectGame,
  figure,
  finish,
  goTo,
  link,
  NO_POSTS,
  note,
  resume,
  title,
} from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const SEARCH = { timeout: 30_000 };
const UNPOSTED = { ...RETURNING, ...NO_POSTS };
/** It is lost at 3,772 points. An Undo leaves 3,768, from which right and left lose at 3,776. */
const classic = botGame("merge-classic", "greedy", 7);
const daily = (day: number, bot = "greedy") => botGame("word-daily", bot, day);
const latest = (page: Page) => page.locator(".latest li");

test.describe("with yesterday's Daily still open", () => {
  const begun = { ...daily(104), log: daily(104).log.slice(0, 3) };
  const untouched = { mode: "word-daily", rules: 2, seed: 105, log: "" };
  const [firstMove] = botGame("word-daily", "greedy", 105, 2).log;
  const values = { ...UNPOSTED, ...savedGame(daily(103)), ...savedGame(begun) };

  test.beforeEach(({ page }) => startOn(page, 105, values, "./"));

  test("the streak stands, and giving the game up asks first", async ({ page }) => {
    await expectDailyStats(page, { Streak: 1 });
    await goTo(page, "Play");
    await link(note(page), "play today’s Daily").click();
    await expect(dialog(page)).toContainText("ends your streak of 1 day");
    await button(dialog(page), "Cancel").click();
    await expectGame(page, begun);
    await link(note(page), "play today’s Daily").click();
    await button(dialog(page), "Give it up").click();
    await expectGame(page, untouched);
    await playLog(page, firstMove);
    await expectDailyStats(page, { Streak: 0 });
  });

  test("the first move in today's, reached by a link, asks too", async ({ page }) => {
    await go(page, "play?mode=word-daily&seed=105&rules=2");
    await expect(title(page)).toHaveText("Word Daily 105");
    await playLog(page, firstMove);
    await expect(dialog(page)).toContainText("ends your streak of 1 day");
    await button(dialog(page), "Cancel").click();
    await expectGame(page, untouched);
    await expectDailyStats(page, { Streak: 1 });
  });
});

test("with only the answer's five letters on show, none of them is called a decoy", async ({ page }) => {
  await resume(page, { mode: "word-practice", seed: 22, log: "DDD" });
  expect((await page.locator(".chip-letter").allTextContents()).sort()).toEqual([..."GLINT"].sort());
  await expect(page.locator(".letters p")).toHaveText("More may turn up. The deal has 2 decoys");
});

test("a loss that is undone, hinted and lost higher is no new best, and the best keeps its row", async ({ page }) => {
  await finish(page, classic, NO_POSTS);
  await expect(endCard(page)).toContainText("New best");
  await button(endCard(page), "Undo").click();
  await control(page, "Hint").click();
  await button(dialog(page), "Take a hint").click();
  await expect(note(page)).toContainText("The coach would slide", SEARCH);
  await playLog(page, "RL");
  await expect(figure(endCard(page), "Score")).toContainText("3,776");
  await expect(endCard(page)).not.toContainText("New best");
  await goTo(page, "Stats");
  await expect(figure(page, "Best score")).toContainText("3,772");
  await expect(latest(page).filter({ hasText: "Hinted" })).toHaveText([/3,776/]);
  await expect(latest(page).filter({ hasNotText: "Hinted" })).toHaveText([/3,772/]);
});

test("a loss that is undone and left for a new game keeps its row and its best", async ({ page }) => {
  await finish(page, classic, NO_POSTS);
  await button(endCard(page), "Undo").click();
  await control(page, "New game").click();
  await button(dialog(page), "New game").click();
  await expect(board(page)).not.toHaveAttribute("data-seed", "7");
  await goTo(page, "Stats");
  await expect(figure(page, "Best score")).toContainText("3,772");
  await expect(latest(page)).toHaveText([/3,772/]);
});

test("Clear history removes a finished game from Modes and from Play", async ({ page }) => {
  await finish(page, classic, NO_POSTS);
  await goTo(page, "Modes");
  await expect(page.getByText("Finished · 3,772")).toBeVisible();
  await goTo(page, "Stats");
  await button(page, "Clear history").click();
  await button(dialog(page), "Clear history").click();
  await goTo(page, "Modes");
  await expect(title(page)).toHaveText("Modes");
  await expect(page.locator("main")).not.toContainText("3,772");
  await go(page, "play?mode=merge-classic");
  await expect(board(page)).toHaveAttribute("data-status", "playing");
});

test("samples beside a game of the player's are in none of the figures", async ({ page }) => {
  await arrive(page, "stats", NO_POSTS);
  await button(page, "Show sample games").click();
  await expect(latest(page)).toHaveCount(12, SEARCH);
  await endGame(page, classic);
  await expectDailyStats(page, { Played: 0, Games: 1, "Targets reached": 0 });
  await expect(figure(page, "Best score")).toContainText("3,772");
  await expect(button(page, "Remove samples")).toBeVisible();
});

test("an archive day that is lost and then won shows the win, and opens it", async ({ page }) => {
  await startOn(page, 359, UNPOSTED, "#/archive");
  await endGame(page, daily(355), { origin: "link" });
  await link(endCard(page), "Another day").click();
  await page.getByRole("link", { name: "Daily 355, not solved" }).click();
  await button(endCard(page), "Try again").click();
  await expectGame(page, { ...daily(355), log: "" });
  await playLog(page, daily(355, "fixed").log);
  await link(endCard(page), "Another day").click();
  const cell = page.getByRole("link", { name: "Daily 355, solved in 4" });
  await expect(cell).toContainText("4/6");
  await cell.click();
  await expect(figure(endCard(page), "Guesses")).toHaveText("4/6");
});

test("a day that was solved on the day opens the player's result", async ({ page }) => {
  await startOn(page, 359, { ...UNPOSTED, ...savedGame(daily(356)) }, "#/archive");
  await page.getByRole("link", { name: "Daily 356, solved in 6" }).click();
  await expect(title(page)).toHaveText("Word Daily 356");
  await expect(figure(endCard(page), "Guesses")).toHaveText("6/6");
});

test("Stack's review takes a word that is worth as much as the best for a best word", async ({ page }) => {
  const game = botGame("stack-easy", "greedy", 12);
  // The bot's seventh word is EON, and these are its tiles as ONE.
  const log = `${actionsOf(game.log).slice(0, 6).join("")}W310444`;
  await arrive(page, `#/${replayOf({ ...game, log })}`);
  const remark = page.locator(".remark").nth(6);
  await expect(remark).toContainText("7. ONEYou found the best everyday word, or one as good.", SEARCH);
});
