// Challenge links and friends: what one player sends to another.

import type { Page } from "@playwright/test";
import { endGame, everythingStored, go, startOn, storeNow } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, open, playLog } from "./support/page.ts";
import { postAs } from "./support/rivals.ts";
import { RETURNING, savedGame, stored } from "./support/stored.ts";
import { botGame, endCard, expectNoBest, title } from "./support/table.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const names = (page: Page) => page.locator("tbody bdi");

async function copyLink(page: Page, button: string): Promise<string> {
  await page.getByRole("button", { name: button, exact: true }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  return /http\S+/.exec(await page.evaluate(() => navigator.clipboard.readText()))?.[0] ?? "";
}

test("a shared result is a challenge on the same seed, compared on the end card", async ({ page, newPlayer }) => {
  const game = botGame("word-practice", "greedy", 2);
  await startOn(page, 100, RETURNING, "#/how");
  await endGame(page, game);
  const link = await copyLink(page, "Copy result");

  const friend = await newPlayer({ reducedMotion: "reduce" });
  await open(friend, link);
  const result = `${game.guesses?.length} guesses · ${game.moves} moves`;
  await expect(board(friend)).toHaveAttribute("data-seed", "2");
  await expect(friend.locator(".play-tag")).toHaveText(`To beat: ${result}`);
  await playLog(friend, game.log);
  await expect(endCard(friend)).toContainText(`You tied with the challenge: ${result}.`);
  await expectNoBest(friend);
});

test("a challenge is won by more points, fewer guesses or less time", async ({ page }) => {
  const played = [
    botGame("merge-classic", "greedy", 1),
    botGame("word-daily", "greedy", 359),
    botGame("merge-speed", "coach", 1),
  ];
  await startOn(page, 400, RETURNING, "#/how");
  for (const game of played) await storeNow(page, savedGame(game, { origin: "link", elapsed_ms: 60_000 }));
  const verdicts = [
    ["merge-classic&seed=1&beat=2475", "You beat the challenge: 2,475 points."],
    ["merge-classic&seed=1&beat=2477", "You did not beat the challenge: 2,477 points."],
    ["word-daily&seed=359&beat=3-9", "You beat the challenge: 3 guesses · 9 moves."],
    ["word-daily&seed=359&beat=2-14", "You did not beat the challenge: 2 guesses · 14 moves."],
    ["merge-speed&seed=1&beat=61000", "You beat the challenge: 1:01.0."],
    ["merge-speed&seed=1&beat=59000", "You did not beat the challenge: 0:59.0."],
    ["merge-speed&seed=1&beat=60040", "You beat the challenge: 1:00.04. You took 1:00.00."],
  ];
  for (const [link, verdict] of verdicts) {
    await go(page, `play?mode=${link}`);
    await expect(endCard(page)).toContainText(verdict);
  }
});

test("an answer shows the times that were compared", async ({ page }) => {
  await open(page, "#/answer?mode=merge-speed&seed=1&from=Bo&beat=9310&result=9340");
  await expect(title(page)).toHaveText("Bo did not beat you");
  await expect(page.locator(".duel-result")).toHaveText(["0:09.31", "0:09.34"]);
});

test("a way to a new game never opens the last one's card", async ({ page }) => {
  const [classic, daily] = [botGame("merge-classic", "greedy", 1), botGame("word-daily", "greedy", 359)];
  await startOn(page, 359, { ...RETURNING, ...savedGame(daily) }, "#/how");
  for (const [address, label, mode] of [
    ["answer?mode=merge-classic&seed=1&beat=4&result=8", "Play another", "merge-classic"],
    ["answer?mode=word-daily&seed=358&beat=3-9&result=none", "Play another", "word-practice"],
    ["leaderboard?mode=merge-classic", "Play the first game", "merge-classic"],
  ]) {
    await go(page, address);
    await expect(page.getByText(label)).toBeVisible();
    await storeNow(page, savedGame(classic));
    await page.getByText(label).click();
    await expect(board(page)).toHaveAttribute("data-mode", mode);
    await expect(board(page)).toHaveAttribute("data-status", "playing");
  }
});

test("a friend's link adds them to the Friends filter, until they are removed", async ({ page, newPlayer, server }) => {
  await postAs(server, "Stranger", botGame("merge-classic", "greedy", 2));
  const ann = { key: "a".repeat(64), name: "Ann", id: null, renamed: false };
  await startOn(page, 100, { ...RETURNING, ...stored("player", ann) }, "#/leaderboard?scope=friends");
  await expect(page.getByText("Finish a ranked game, and you get a link")).toBeVisible();
  await endGame(page, botGame("merge-classic", "greedy", 1));
  await expect(endCard(page)).toContainText("Rank");
  await go(page, "leaderboard?scope=friends");
  const link = await copyLink(page, "Copy my link");
  expect(link).not.toContain(ann.key);
  await open(page, link);
  await expect(page.getByText("This is your own link")).toBeVisible();

  const ben = await newPlayer({ reducedMotion: "reduce" });
  await startOn(ben, 100, stored("player", { ...ann, key: "b".repeat(64), name: "Ben" }), link);
  await expect(title(ben)).toHaveText("Friend added");
  await endGame(ben, botGame("merge-classic", "greedy", 3));
  await expect(endCard(ben)).toContainText("Rank");
  await open(ben, link);
  await ben.getByRole("link", { name: "Friends’ leaderboard" }).click();
  await ben.getByRole("link", { name: "Merge", exact: true }).click();
  await ben.getByRole("link", { name: "Classic" }).click();
  await expect.poll(async () => (await names(ben).allTextContents()).sort()).toEqual(["Ann", "Ben"]);
  await expect(ben.locator(".games li")).toHaveText([/^Ann/]);
  await ben.getByRole("link", { name: "Global" }).click();
  await expect(names(ben)).toHaveCount(3);

  await ben.getByRole("link", { name: "Friends", exact: true }).click();
  await expect(names(ben)).toHaveCount(2);
  await ben.getByRole("button", { name: "Remove" }).click();
  await expect(names(ben)).toHaveText(["Ben"]);
});

test("a damaged friend or challenge link names its fault, and changes nothing stored", async ({ page }) => {
  await startOn(page, 100, RETURNING, "#/how");
  const before = await everythingStored(page);
  const faults: [string, RegExp][] = [
    ["friend?id=0123456789abcde", /holds no player’s id/],
    ["play?mode=merge-big&seed=1&beat=lots", /result to beat is not a result/],
    [`friend?id=${"a".repeat(300_000)}`, /holds no player’s id/],
    [`play?mode=merge-big&seed=1&beat=${"9".repeat(300_000)}`, /longer than \d+ KB/],
  ];
  for (const [address, fault] of faults) {
    await go(page, address);
    await expect(page.locator(".message p")).toHaveText(fault);
  }
  expect(await everythingStored(page)).toEqual(before);
});
