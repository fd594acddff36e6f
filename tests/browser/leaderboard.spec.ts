import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { dailyNumber, open, returnTo, weekdayOf } from "./support/page.ts";
import { botGames } from "./support/program.ts";
import { postAs, rowsOn } from "./support/rivals.ts";
import { RETURNING, storedUnder } from "./support/stored.ts";
import { botGame, dialog, endCard, grouped, link, more, newestGame } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const game = botGame("merge-classic", "greedy", 1);
const rows = (page: Page) => page.locator("tbody tr");
const names = (page: Page) => rows(page).locator("bdi");
const choose = (page: Page, group: string, name: string) =>
  page.getByRole("navigation", { name: group }).getByRole("link", { name, exact: true }).click();

async function rename(page: Page, name: string): Promise<void> {
  await go(page, "settings");
  await page.getByLabel("Player name").fill(name);
  await page.getByRole("button", { name: "Save name" }).click();
}

async function startRanked(page: Page): Promise<void> {
  await startOn(page, 200, RETURNING, "#/how");
  await endGame(page, game);
  await expect(endCard(page)).toContainText(/Rank \d/);
}

test("a board shows that it is loading, and then that it is empty", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/api/leaderboard?*", (route) => released.then(() => route.continue()));
  await open(page, "leaderboard?mode=stack-hard");
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
});

test("a server that is away or silent gives an error with Retry", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource/);
  await postAs(server, "Ann", game);
  await open(page, "#/how");
  await server.stop();
  await go(page, "leaderboard?mode=merge-classic");
  const error = page.getByRole("alert").filter({ hasText: "cannot be reached" });
  await expect(error).toBeVisible();

  await server.start();
  await page.route("**/api/leaderboard?*", () => {}, { times: 1 });
  await error.getByRole("button", { name: "Retry" }).click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await error.getByRole("button", { name: "Retry" }).click();
  await expect(names(page)).toHaveText(["Ann"]);
});

for (const fallback of ["404.html", "index.html"] as const) {
  test(`on a file host that answers with ${fallback}, a board says so and shows local results`, async ({ page, host, problems }) => {
    problems.allow(/Failed to load resource.*\/api\//);
    host.fallback = fallback;
    await startOn(page, 200, RETURNING, `${host.url}#/how`);
    await endGame(page, game);
    await link(await more(page), "Leaderboard").click();
    await expect(page.getByText("has no leaderboard server")).toBeVisible();
    await expect(page.locator(".games li")).toHaveText([/2,476 points/]);
  });
}

test("every board shows its rows with their own figures", async ({ page, server }) => {
  const today = dailyNumber();
  const [word, ladder] = [newestGame("word-daily", "greedy", today), newestGame("merge-daily", "greedy", today)];
  const big = botGame("merge-big", "greedy", 4);
  const stacks = ["Daily", "Easy", "Normal", "Hard"].map((bag) => ({
    bag,
    ...newestGame(`stack-${bag.toLowerCase()}`, "solver", bag === "Daily" ? today : 1),
  }));
  for (const played of [word, ladder, game, big, botGame("merge-speed", "coach", 1), ...stacks]) {
    await postAs(server, "Ann", played);
  }
  const [rarest] = await rowsOn(server, "stack-rare", 2);
  await startOn(page, today, {}, "#/stats");
  await choose(page, "Scope", "Global");
  await expect(page.getByRole("heading", { name: "How the day went" })).toBeVisible();
  const boards = [
    ["Merge", "Daily", `${ladder.status === "won" ? "Ann" : "Lost"}${ladder.moves} moves`],
    ["Merge", "Classic", `${grouped(game.score)}best tile 256`],
    ["Merge", "Big board", `${grouped(big.score)}best tile`],
    ["Merge", "Speed run", "1:23.4243 moves"],
    ["Word", "Daily", `${word.status === "won" ? word.guesses?.length : "X"}/${weekdayOf(today).guesses}${word.moves} moves`],
    ...stacks.map((stack) => ["Stack", stack.bag, `${grouped(stack.score)}${stack.moves} words`]),
    ["Stack", "Rarest words", `${rarest.word?.toUpperCase()}rarity ${rarest.score}`],
  ];
  for (const [kind, name, result] of boards) {
    await choose(page, "Game", kind);
    if (kind !== "Word") await choose(page, "Mode", name);
    await expect(page.getByRole("table", { name }).getByRole("row").filter({ hasText: result })).toContainText("Ann");
  }
});

test("the player's row is marked, and stays in view even below the top fifty", async ({ page, server }) => {
  const better = botGames("merge-classic", "greedy", 2, 200).filter(({ score }) => score > game.score);
  for (const [index, played] of better.slice(0, 51).entries()) {
    await postAs(server, `Rival ${index}`, { ...played, mode: game.mode });
  }
  await startRanked(page);
  await link(await more(page), "Leaderboard").click();
  await expect(rows(page)).toHaveCount(51);
  await expect(page.getByText("you", { exact: true })).toHaveCount(1);
  await expect(rows(page).last()).toHaveText(/^52Guest\d{4}you2,476/);
  await expect(rows(page).last()).toBeInViewport();
  await expect(page.getByText("52 players")).toBeVisible();

  await choose(page, "Scope", "Local");
  await expect(page.locator(".games li")).toHaveText([/2,476 points/]);
  await choose(page, "Mode", "Big board");
  await expect(page.getByText("You have no result here yet.")).toBeVisible();
});

test("a rename shows on old rows, and a refused name is explained and not kept", async ({ page, problems }) => {
  problems.allow(/422.*api\/me/);
  await startRanked(page);
  await rename(page, "  Zoë  ");
  await expect(page.getByText("Saved")).toBeVisible();
  await rename(page, "x".repeat(21));
  await expect(page.getByText("1 to 20 characters")).toBeVisible();
  await rename(page, "evil\u3164name");
  await expect(page.locator(".name-form").getByRole("status")).toHaveText(/invisible|control|direction/);
  expect((await storedUnder(page, "player")).player.name).toBe("Zoë");
  await go(page, "leaderboard?mode=merge-classic");
  await expect(names(page)).toHaveText(["Zoë"]);
});

test("erasing posted results asks first, empties the boards of them, and keeps the games", async ({ page, server }) => {
  await postAs(server, "Ann", botGame("merge-classic", "greedy", 2));
  await startRanked(page);
  await go(page, "settings");
  await page.getByRole("button", { name: "Erase my posted results" }).click();
  expect(await rowsOn(server, game.mode)).toHaveLength(2);
  await dialog(page).getByRole("button", { name: "Erase results" }).click();
  await expect(page.getByText("have been erased")).toBeVisible();
  await go(page, "leaderboard?mode=merge-classic");
  await expect(names(page)).toHaveText(["Ann"]);
  await choose(page, "Scope", "Local");
  await expect(page.locator(".games li")).toHaveCount(1);
});

test("Fairness: a name of markup or SQL is shown as text", async ({ page, server }) => {
  await postAs(server, "'); --", botGame("merge-classic", "greedy", 2));
  await startRanked(page);
  await rename(page, "<img src=x>");
  await expect(page.getByText("Saved")).toBeVisible();
  await go(page, "leaderboard?mode=merge-classic");
  await expect(rows(page)).toHaveCount(2);
  expect((await names(page).allTextContents()).sort()).toEqual(["'); --", "<img src=x>"]);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a board is fetched again when its tab comes back", async ({ page, server }) => {
  await open(page, "leaderboard?mode=merge-classic");
  await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
  await postAs(server, "Ann", game);
  await returnTo(page);
  await expect(names(page)).toHaveText(["Ann"]);
});

test("a Replay that fails says why under its row, which keeps its shape", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource/);
  await postAs(server, "Ann", game);
  await open(page, "leaderboard?mode=merge-classic");
  await expect(names(page)).toHaveText(["Ann"]);
  await page.evaluate(() => document.fonts.ready);
  const cells = () => rows(page).first().locator("td").evaluateAll((all) => all.map((cell) => cell.clientWidth));
  const before = await cells();
  await server.stop();
  await page.getByRole("button", { name: "Replay" }).click();
  const reason = page.getByRole("alert");
  await expect(reason).toContainText("cannot be reached");
  expect(await cells()).toEqual(before);
  expect((await reason.boundingBox())?.width).toBeGreaterThan(300);
});
