import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { open, reload } from "./support/page.ts";
import { postAs, rowsOn } from "./support/rivals.ts";
import { RETURNING, storedUnder } from "./support/stored.ts";
import { botGame, endCard, title } from "./support/table.ts";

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
  // Merge has a chunk of its own, which must come while the server is there.
  await go(page, "play?mode=merge-big");
  await expect(title(page)).toHaveText("Merge Big board");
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

test("behind a network's sign-in page the player is offline, and the result goes once it is gone", async ({ page }) => {
  await endGame(page, botGame("merge-big", "greedy", 4));
  await expect(endCard(page)).toContainText("Rank 1");
  const signIn = { contentType: "text/html", body: "<!doctype html><h1>Sign in</h1>" };
  await page.route(/api\/|config\.json/, (route) => route.fulfill(signIn));
  await endGame(page, game);
  await expect(endCard(page)).toContainText(`You are offline: this network may want you to sign in first. ${KEPT}`);
  await page.unrouteAll();
  await expect(endCard(page)).toContainText("Rank 1");
});
