// What the game says of a rank, a post, a name or a friend is what the server has.

import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { dailyNumber } from "./support/page.ts";
import { DIST, replay } from "./support/program.ts";
import { keyOf, postAs, rowsOn } from "./support/rivals.ts";
import { Server } from "./support/server.ts";
import { type Game, RETURNING, stored, storedUnder } from "./support/stored.ts";
import {
  arrive,
  botGame,
  button,
  dialog,
  endCard,
  grouped,
  link,
  more,
  newestGame,
  NO_POSTS,
  title,
} from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const [game, better] = [botGame("merge-classic", "greedy", 1), botGame("merge-classic", "greedy", 2)];
const IDA = { ...RETURNING, ...stored("player", { key: keyOf("Ida"), name: "Ida", id: null, renamed: false }) };
const ownRow = (page: Page) => page.locator("tr.is-you");
const friends = (page: Page) => page.locator(".games li");

async function startRanked(page: Page): Promise<void> {
  await startOn(page, 200, IDA, "#/how");
  await endGame(page, game);
  await expect(endCard(page)).toContainText("Rank 1 on the leaderboard");
}

async function renameOffline(page: Page, name: string): Promise<void> {
  await go(page, "settings");
  await page.context().setOffline(true);
  await page.getByLabel("Player name").fill(name);
  await button(page, "Save name").click();
  await expect(page.getByText("Saved here. It will be sent when the leaderboard is in reach.")).toBeVisible();
}

/** The same win in more moves: it slides on before it takes its last letter. */
function slowerWins({ mode, seed, log }: Game, count: number): Game[] {
  const start = log.slice(0, -1);
  const letter = replay(mode, seed, start).board[parseInt(log.slice(-1), 16)];
  const [wins, starts] = [[] as Game[], [start]];
  for (const before of starts) {
    for (const longer of [..."LURD"].map((slide) => before + slide)) {
      try {
        const cell = replay(mode, seed, longer).board.indexOf(letter);
        if (cell < 0) continue;
        starts.push(longer);
        if (wins.push({ mode, seed, log: longer + cell.toString(16) }) === count) return wins;
      } catch {
        // That slide moves nothing.
      }
    }
  }
  throw new Error(`Daily ${seed} has only ${wins.length} slower wins`);
}

test("the first of eleven by moves, level on guesses, is better than all the others", async ({ page, server }) => {
  // The server always takes three Dailies, and on some days both bots lose.
  const days = [0, 1, 2].map((back) => dailyNumber(new Date(Date.now() + 13 * 3_600_000)) - back);
  const tries = days.flatMap((day) => ["greedy", "fixed"].map((bot) => botGame("word-daily", bot, day)));
  const win = tries.find(({ status }) => status === "won") as Game;
  for (const [index, slower] of slowerWins(win, 10).entries()) await postAs(server, `Rival ${index}`, slower);
  await startOn(page, Number(win.seed), RETURNING, "#/how");
  await endGame(page, win);
  await expect(endCard(page)).toContainText("Rank 1 of 11 · better than 100%");
});

test("a game below the player's best gives the best's rank, and names it", async ({ page, server }) => {
  await postAs(server, "Ida", better);
  await startOn(page, 200, IDA, "#/how");
  await endGame(page, game);
  await expect(endCard(page)).toContainText(`Your best, ${grouped(better.score)} points, has rank 1 of 1`);
  await expect(endCard(page)).not.toContainText("Rank 2");
});

test("a post that comes too fast says so, and is kept", async ({ page, problems }) => {
  problems.allow(/429.*api\/scores/);
  const strict = new Server(["--site", DIST, "--player-burst", "1", "--player-interval-ms", "600000"]);
  await strict.start();
  try {
    await postAs(strict, "Ida", better);
    await startOn(page, 200, IDA, `${strict.url}#/how`);
    await endGame(page, game);
    await expect(endCard(page)).toContainText(/The leaderboard is busy\. Your result is kept/);
  } finally {
    await page.close();
    await strict.dispose();
  }
});

test("a Daily that is refused as too old says so on whatever screen is open", async ({ page, problems }) => {
  problems.allow(/Failed to load resource.*api\/scores/);
  const { mode, seed, log } = botGame("word-daily", "greedy", 100);
  const post = { record: { rules: 1, mode, seed, log }, duration_ms: 60_000, failures: 3, due: 0 };
  await arrive(page, "#/how", stored("post:1", post));
  const notice = page.locator(".notice");
  await expect(notice).toContainText("Your Word Daily 100 result was not posted. That Daily’s leaderboard has closed.");
  await expect(notice).toBeInViewport();
});

test("with posting off, a finished Daily's board gives that as the reason", async ({ page, server }) => {
  const today = dailyNumber();
  await postAs(server, "Ann", newestGame("word-daily", "fixed", today));
  await startOn(page, today, { ...RETURNING, ...NO_POSTS }, "#/leaderboard");
  await expect(page.getByText("Finish this Daily")).toBeVisible();
  await endGame(page, newestGame("word-daily", "greedy", today));
  await link(await more(page), "Leaderboard").click();
  await expect(page.locator(".standings")).toContainText("sends nothing to the leaderboard, since that is off in Settings");
  await expect(page.getByText("Finish this Daily")).toBeHidden();
});

test("a board that is opened while a post is on its way gains the row by itself", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/api/scores", (route) => released.then(() => route.continue()));
  await startOn(page, 200, IDA, "#/how");
  await endGame(page, game);
  await link(await more(page), "Leaderboard").click();
  await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
  release();
  await expect(ownRow(page)).toContainText(grouped(game.score));
});

test("a board that is opened offline gains the row on reconnecting", async ({ page, context, problems }) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED/);
  // Merge's chunk and the rest must come while there is a connection.
  await startOn(page, 200, IDA, "#/play?mode=merge-big");
  await go(page, "how");
  await expect(title(page)).toHaveText("How to play");
  await context.setOffline(true);
  await endGame(page, game);
  await link(await more(page), "Leaderboard").click();
  await expect(page.getByRole("alert").filter({ hasText: "cannot be reached" })).toBeVisible();
  await context.setOffline(false);
  await expect(ownRow(page)).toContainText(grouped(game.score));
});

test("a rarest word whose game is no longer kept offers no replay", async ({ page, server }) => {
  // The second game is the better, and only a best's log is kept.
  for (const seed of [1, 2]) await postAs(server, "Ann", botGame("stack-easy", "greedy", seed));
  await arrive(page, "leaderboard?mode=stack-rare&rules=1");
  const row = (word: string) => page.getByRole("row").filter({ hasText: word });
  await expect(row("COUNTERFEITING")).toBeVisible();
  await expect(button(row("COUNTERFEITING"), "Replay")).toHaveCount(0);
  await button(row("PERPENDICULAR"), "Replay").click();
  await expect(page).toHaveURL(/replay\?mode=stack-easy&seed=2&/);
});

test("leaving the leaderboards turns posting off, so that the next game stays here", async ({ page, server }) => {
  await startRanked(page);
  await go(page, "settings");
  await button(page, "Erase my posted results").click();
  await button(dialog(page), "Erase results").click();
  await expect(page.getByText("and posting is off")).toBeVisible();
  await expect(page.getByLabel("Post my results")).not.toBeChecked();
  await endGame(page, botGame("merge-big", "greedy", 4));
  await expect(endCard(page)).toContainText("sends nothing to the leaderboard");
  expect([await rowsOn(server, game.mode), await rowsOn(server, "merge-big")]).toEqual([[], []]);
});

test("going back to the link of a friend who was removed does not add them again", async ({ page, server }) => {
  const ann = await postAs(server, "Ann", game);
  await arrive(page, `#/friend?id=${ann.player}`);
  await expect(title(page)).toHaveText("Friend added");
  await link(page, "Friends’ leaderboard").click();
  await expect(friends(page)).toHaveText([/^Ann/]);
  await button(page, "Remove").click();
  await page.goBack();
  await expect(title(page)).toHaveText("No friend added");
  await expect(page.getByText("This player is not on your list of friends.")).toBeVisible();
  await link(page, "Friends’ leaderboard").click();
  await expect(page.getByRole("heading", { name: "Your friends" })).toBeVisible();
  await expect(friends(page)).toHaveCount(0);
});

test("a link to nobody, or to the player, adds no friend and says why", async ({ page, server, problems }) => {
  problems.allow(/404.*api\/players/);
  await startRanked(page);
  const [own] = await rowsOn(server, game.mode);
  const reasons = { "0123456789abcdef": "Nobody with this link", [own.player]: "This is your own link" };
  for (const [id, reason] of Object.entries(reasons)) {
    await go(page, `friend?id=${id}`);
    await expect(page.getByText(reason)).toBeVisible();
    await expect(title(page)).toHaveText("No friend added");
  }
  await link(page, "Friends’ leaderboard").click();
  await expect(page.getByRole("heading", { name: "Your friends" })).toBeVisible();
  await expect(friends(page)).toHaveCount(0);
});

test("a name that is chosen offline is sent on reconnecting", async ({ page, context, server, problems }) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED/);
  await startRanked(page);
  await renameOffline(page, "Zoë");
  await context.setOffline(false);
  await expect.poll(() => rowsOn(server, game.mode)).toMatchObject([{ name: "Zoë" }]);
});

test("a name that is chosen offline and then refused is taken back, with the reason", async ({ page, problems }) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED|422.*api\/me/);
  await startRanked(page);
  await renameOffline(page, "Zo\u3164e");
  await page.context().setOffline(false);
  await expect(page.locator(".notice")).toContainText("Your new name was refused, so you are Ida. A name cannot hold");
  await expect(page.getByLabel("Player name")).toHaveValue("Ida");
});

test("a host's own 404, in the shape of a refusal, leaves the result waiting", async ({ page, problems }) => {
  problems.allow(/404.*api\/scores/);
  const json = { code: "NOT_FOUND", message: "The page could not be found." };
  await page.route("**/api/scores", (route) => route.fulfill({ status: 404, json }));
  await startOn(page, 200, IDA, "#/how");
  await endGame(page, game);
  await expect(endCard(page)).toContainText("Your result is kept");
  expect(Object.keys(await storedUnder(page, "post:"))).toHaveLength(1);
  await page.unroute("**/api/scores");
  await link(await more(page), "Leaderboard").click();
  await expect(ownRow(page)).toContainText(grouped(game.score));
});
