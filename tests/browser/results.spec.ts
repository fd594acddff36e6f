// What the screens say of the player's own games is so, and they agree with each other.

import type { Page } from "@playwright/test";
import { endGame, go, replayOf, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { slideQuickly } from "./support/long-game.ts";
import { board, playLog } from "./support/page.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import {
  actionsOf,
  arrive,
  botGame,
  button,
  choose,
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
  unfold,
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
  const untouched = { mode: "word-daily", rules: 3, seed: 105, log: "" };
  const [firstMove] = botGame("word-daily", "greedy", 105, 3).log;
  const values = { ...UNPOSTED, ...savedGame(daily(103)), ...savedGame(begun) };

  test.beforeEach(({ page }) => startOn(page, 105, values, "play"));

  test("the streak stands, and giving the game up asks first", async ({ page }) => {
    await expectDailyStats(page, { Streak: 1 });
    await goTo(page, "Play");
    await link(page, "Continue Word").click();
    await link(note(page), "Play today’s Daily").click();
    await expect(dialog(page)).toContainText("ends your streak of 1 day");
    await button(dialog(page), "Cancel").click();
    await expectGame(page, begun);
    await link(note(page), "Play today’s Daily").click();
    await button(dialog(page), "Give it up").click();
    await expectGame(page, untouched);
    await playLog(page, firstMove);
    await expectDailyStats(page, { Streak: 0 });
  });

  test("the first move in today's, reached by a link, asks too", async ({ page }) => {
    await go(page, "play?mode=word-daily&seed=105&rules=3");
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

test("a loss that is undone, hinted and lost higher is no new best, and is still one game", async ({ page }) => {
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
  await expect(latest(page)).toHaveText([/3,772/]);
  await expect(figure(page, "Games")).toHaveText("1");
});

test("a game that is ended early is said to be unranked, and Best shows which one is ranked", async ({ page }) => {
  await resume(page, { ...classic, log: classic.log.slice(0, -1) }, NO_POSTS);
  await choose(page, "Menu", "New game");
  await expect(dialog(page)).toContainText("It will not be ranked.");
  await button(dialog(page), "New game").click();
  await goTo(page, "Modes");
  await endGame(page, botGame("merge-classic", "greedy", 1), { id: 1 });
  await button(endCard(page), "New game").click();
  await expect(figure(page, "Ranked best")).toHaveText("2,476");
  await goTo(page, "Modes");
  await expect(page.getByText("Best: 3,768 points, not ranked · Ranked: 2,476 points")).toBeVisible();
  await goTo(page, "Stats");
  await expect((await unfold(page, "Bests by mode")).getByRole("listitem")).toHaveText([/Unranked.*3,768/, /2,476/]);
});

test("a challenge that is resumed from Modes keeps its target, and both sides hear of hints", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await arrive(page, "play?mode=merge-classic&seed=7&from=Ann&beat=100");
  for (const move of classic.log.slice(0, 2)) {
    await control(page, "Hint").click();
    await expect(note(page)).toContainText("The coach would slide", SEARCH);
    await playLog(page, move);
  }
  await goTo(page, "Modes");
  await link(page, "Continue: Merge Classic, from a link").click();
  await expect(page.locator(".play-tag")).toHaveText("To beat Ann: 100 points");
  await slideQuickly(page, classic.log.slice(2));
  await expect(endCard(page)).toContainText("You beat Ann’s challenge: 100 points. You took 2 hints");
  await button(endCard(page), "Send my result back").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await page.goto((await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1)!);
  await expect(title(page)).toHaveText("A friend beat your challenge, with 2 hints");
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

test("an archive day that is lost and then won keeps the win through another try, and opens it", async ({ page }) => {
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

  await button(endCard(page), "Try again").click();
  await expectGame(page, { ...daily(355), log: "" });
  await playLog(page, daily(355).log.slice(0, 3));
  await go(page, "archive");
  await cell.click();
  await expect(figure(endCard(page), "Guesses")).toHaveText("4/6");
  await button(endCard(page), "Try again").click();
  await expectGame(page, { ...daily(355), log: daily(355).log.slice(0, 3) });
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
