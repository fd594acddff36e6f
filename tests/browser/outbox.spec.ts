import type { Page } from "@playwright/test";
import { endGame, go, startOn, storeNow } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { open, reload } from "./support/page.ts";
import { postAs, rowsOn } from "./support/rivals.ts";
import { RETURNING, stored, storedUnder } from "./support/stored.ts";
import { botGame, endCard } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const game = botGame("merge-classic", "greedy", 1);
const KEPT = "Your result is kept";

/** The status of each answer to a post, from now on. */
function watchAnswers(page: Page): number[] {
  const statuses: number[] = [];
  page.context().on("response", (response) => {
    if (response.request().method() === "POST") statuses.push(response.status());
  });
  return statuses;
}

test.beforeEach(async ({ page, problems }) => {
  problems.allow(/Failed to load resource/);
  await startOn(page, 200, RETURNING, "#/how");
});

test("a result waits while the server is away, and is posted once on the next visit", async ({ page, server }) => {
  const posts = watchAnswers(page);
  await server.stop();
  await endGame(page, game);
  await expect(endCard(page)).toContainText(KEPT);
  const address = page.url();
  await page.goto("about:blank");

  await server.start();
  await open(page, address);
  await expect(endCard(page)).toContainText("Rank 1 on the leaderboard");
  await reload(page);
  await go(page, "leaderboard?mode=merge-classic");
  await expect(page.locator("tr.is-you")).toBeVisible();
  expect(posts).toEqual([201]);
  expect(await storedUnder(page, "post:")).toEqual({});
});

test("the outbox backs off across reloads, and tries at once when the device is online again", async ({ page }) => {
  const busy = { status: 503, headers: { "retry-after": "600" }, json: { code: "unavailable", message: "Away." } };
  const posts = watchAnswers(page);
  await page.route("**/api/scores", (route) => route.fulfill(busy), { times: 1 });
  await endGame(page, game);
  await expect(endCard(page)).toContainText(KEPT);
  await reload(page);
  await expect(endCard(page)).toContainText(KEPT);
  const [{ due }] = Object.values(await storedUnder<{ due: number }>(page, "post:"));
  expect(due - (await page.evaluate(() => Date.now()))).toBeGreaterThan(500_000);

  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await expect(endCard(page)).toContainText("Rank 1");
  expect(posts).toEqual([503, 201]);
});

test("a post whose answer is lost is tried again by itself, and makes one row", async ({ page, server }) => {
  const posts = watchAnswers(page);
  await page.route("**/api/scores", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await endGame(page, game);
  await expect(endCard(page)).toContainText("Rank 1");
  expect(posts).toEqual([200]);
  expect(await rowsOn(server, game.mode)).toMatchObject([{ id: 1, score: game.score }]);
});

test("a final refusal is shown beside the game, and is not tried again", async ({ page, server }) => {
  await postAs(server, "Ann", game);
  const posts = watchAnswers(page);
  await endGame(page, game);
  await expect(endCard(page).getByText(/^Not posted\. \w/)).toBeVisible();
  await reload(page);
  await expect(endCard(page).getByText(/^Not posted\. \w/)).toBeVisible();
  expect(await storedUnder(page, "post:")).toEqual({});
  expect(posts).toEqual([409]);
});

test("the first ranked game says that it is posted, and with posting off nothing is", async ({ page, server }) => {
  await endGame(page, game);
  await expect(endCard(page)).toContainText("You can turn that off in Settings");
  await expect(endCard(page)).toContainText("Rank 1");
  await go(page, "settings");
  await page.getByLabel("Post my results").uncheck();
  await endGame(page, botGame("merge-big", "greedy", 4));
  expect(await storedUnder(page, "post:")).toEqual({});
  await expect(endCard(page)).not.toContainText(/Post|Rank/);

  await go(page, "settings");
  await page.getByLabel("Post my results").check();
  await go(page, "leaderboard?mode=merge-big");
  await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
  expect(await rowsOn(server, "merge-big")).toEqual([]);
});

test("a name chosen while the server is away goes with the next post", async ({ page, server }) => {
  await endGame(page, game);
  await expect(endCard(page)).toContainText("Rank 1");
  await server.stop();
  await go(page, "settings");
  await page.getByLabel("Player name").fill("Ida");
  await page.getByRole("button", { name: "Save name" }).click();
  await expect(page.getByText("Saved")).toBeVisible();

  await server.start();
  await endGame(page, botGame("merge-big", "greedy", 4));
  await expect(endCard(page)).toContainText("Rank 1");
  expect(await rowsOn(server, game.mode)).toMatchObject([{ name: "Ida" }]);
});

test("a stored name loses its control characters", async ({ page, server }) => {
  await storeNow(page, stored("player", { key: "a".repeat(64), name: "\u202eIda\0", id: null, renamed: false }));
  await endGame(page, game);
  await expect(endCard(page)).toContainText("Rank 1");
  expect(await rowsOn(server, game.mode)).toMatchObject([{ name: "Ida" }]);
});

test("a name that the server will not take costs the name, and not the result", async ({ page, server }) => {
  await storeNow(page, stored("player", { key: "a".repeat(64), name: "\u200bIda", id: null, renamed: false }));
  const posts = watchAnswers(page);
  await endGame(page, game);
  await expect(endCard(page)).toContainText("Rank 1");
  expect(posts).toEqual([422, 201]);
  expect(await rowsOn(server, game.mode)).toMatchObject([{ name: expect.stringMatching(/^Guest\d{4}$/) }]);
});

test("on a host with no leaderboard, one request puts off every waiting result", async ({ page, host }) => {
  await open(page, `${host.url}#/how`);
  const record = { rules: 1, mode: game.mode, seed: `${game.seed}`, log: game.log };
  for (const id of [1, 2, 3]) await storeNow(page, stored(`post:${id}`, { record, duration_ms: 1, failures: 8, due: 0 }));
  const posts = watchAnswers(page);
  await reload(page);
  const failures = async () => Object.values(await storedUnder(page, "post:")).map((post) => post.failures);
  await expect.poll(failures).toEqual([9, 9, 9]);
  expect(posts).toEqual([404]);
});
