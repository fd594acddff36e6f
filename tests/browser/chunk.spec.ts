// All but the shell, Today and Word is in chunks, which may be slow to come, or not come at all.

import type { Page } from "@playwright/test";
import { endGame, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { playOpening } from "./support/games.ts";
import { board, dailyNumber, expectBoard, open, playLog, untilPlayable } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { RETURNING } from "./support/stored.ts";
import { botGame, button, endCard, goTo, link, newestGame, NO_POSTS, resumeBefore, title } from "./support/table.ts";

const CHUNK = /chunk-([a-z-]+)-\w+\.wasm$/;
const MERGE = "#/play?mode=merge-classic&seed=7";

const tab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name, exact: true });
const loading = (page: Page) => page.locator("main").getByText("Loading…");

/** Holds the chunk back until the returned function is called. */
async function holdChunk(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(CHUNK, (route) => released.then(() => route.continue()));
  return release;
}

/** The chunks' files that the page asks for from now on. */
function watchChunks(page: Page): string[] {
  const fetched: string[] = [];
  page.on("request", (request) => CHUNK.test(request.url()) && fetched.push(request.url()));
  return fetched;
}

for (const [address, chunk] of [
  [MERGE, "merge"],
  ["join?invite=abc", "invite"],
  ["settings", "rest"],
]) {
  test(`a visit to ${address} fetches the chunk ${chunk} beside the app, and no other`, async ({ page, problems }) => {
    problems.allow(/404.*invites/);
    const fetched = watchChunks(page);
    let beforeApp: string[] = [];
    await page.route(/app-\w+\.wasm$/, async (route) => {
      await expect.poll(() => fetched).not.toHaveLength(0);
      await page.waitForTimeout(200);
      beforeApp = [...fetched];
      await route.continue();
    });
    await open(page, address);
    await page.waitForLoadState("networkidle");
    expect(fetched).toEqual(beforeApp);
    for (const url of fetched) expect(CHUNK.exec(url)![1].split("-")).toContain(chunk);
  });
}

test("the chunks are fetched at the first key and not before, and only once", async ({ page }) => {
  const fetched = watchChunks(page);
  await open(page);
  await page.waitForLoadState("networkidle");
  expect(fetched).toHaveLength(0);
  await page.keyboard.press("ArrowLeft");
  const files = await page.locator("meta[data-chunks]").count();
  await expect.poll(() => new Set(fetched).size).toBe(files);

  await goTo(page, "Settings");
  await expect(title(page)).toHaveText("Settings");
  await page.evaluate((link) => (location.hash = link), MERGE);
  await playOpening(page, "merge-classic");
  expect(fetched).toHaveLength(files);
});

test("keys pressed while a game's code is on its way move neither it nor the game before", async ({ page }) => {
  const release = await holdChunk(page);
  await open(page);
  const word = await playOpening(page, "word-daily");
  await page.evaluate((link) => (location.hash = link), MERGE);
  await expect(loading(page)).toBeVisible();
  await playLog(page, "LURD");
  release();
  await expectBoard(page, replay("merge-classic", 7, ""));
  await expect(title(page)).toBeFocused();
  await playOpening(page, "merge-classic");
  await page.goBack();
  await expectBoard(page, word);
});

test("a screen that is left while it loads stays away", async ({ page }) => {
  const release = await holdChunk(page);
  await open(page);
  await link(page, "Back to Today").click();
  await tab(page, "Modes").click();
  await expect(loading(page)).toBeVisible();
  await expect(page).toHaveTitle("Wordkiln");
  await expect(page.locator(".menu .is-current")).toHaveCount(0);
  await page.goBack();
  await expect(title(page)).toHaveText("Wordkiln");
  await page.goBack();
  await expect(board(page)).toBeVisible();
  await Promise.all([page.waitForEvent("requestfinished", (request) => CHUNK.test(request.url())), release()]);
  await playOpening(page, "word-daily");
  await expect(page).toHaveTitle("Play · Wordkiln");
});

test("a visit that begins on a lazy screen is ready only once that is drawn", async ({ page }) => {
  const release = await holdChunk(page);
  await page.goto("settings");
  await expect(loading(page)).toBeVisible();
  expect(await page.evaluate(() => Promise.race([window.playable, "not yet"]))).toBe("not yet");
  release();
  await untilPlayable(page);
  expect(await title(page).textContent()).toBe("Settings");
  await expect(title(page)).not.toBeFocused();
});

for (const [fallback, address, heading] of [
  ["404.html", "#/settings", "Settings"],
  ["index.html", MERGE, "Classic"],
] as const) {
  test(`where ${fallback} answers for the chunk, ${address} says so, and Retry recovers`, async ({
    page,
    host,
    problems,
  }) => {
    problems.allow(/404/);
    [host.fallback, host.missing] = [fallback, CHUNK];
    await open(page, `${host.url}play`);
    await page.evaluate((link) => (location.hash = link), address);
    await expect(title(page)).toHaveText("This screen did not load");
    await expect(title(page)).toBeFocused();

    host.missing = undefined;
    await button(page, "Retry").click();
    await expect(title(page)).toContainText(heading);
    await expect(title(page)).toBeFocused();
  });
}

test("with no connection for the chunk, Word plays on, and Reload recovers", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED/);
  await page.route(CHUNK, (route) => route.abort());
  await open(page, "#/modes");
  await expect(title(page)).toHaveText("This screen did not load");
  await tab(page, "Play").click();
  await link(page, "Play Word").click();
  await playOpening(page, "word-daily");

  await goTo(page, "Modes");
  await expect(title(page)).toHaveText("This screen did not load");
  await page.unroute(CHUNK);
  await button(page, "Reload").click();
  await expect(title(page)).toHaveText("Modes");
});

test("a Word game that ends without the chunk says so, and Retry brings its result", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED/);
  await page.route(CHUNK, (route) => route.abort());
  await startOn(page, 100, { ...RETURNING, ...NO_POSTS }, "#/nowhere");
  await endGame(page, botGame("word-daily", "greedy", 100));
  await expect(endCard(page).getByRole("alert")).toContainText("could not be shown");

  await page.unroute(CHUNK);
  await button(endCard(page), "Retry").click();
  await expect(button(endCard(page), "Copy result")).toBeVisible();
  await expect(endCard(page).getByRole("heading")).toBeFocused();
});

test("a result waits for the chunk, and is posted once that can be had", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED/);
  await page.route(CHUNK, (route) => route.abort());
  const game = newestGame("word-daily", "greedy", dailyNumber());
  await playLog(page, await resumeBefore(page, game, 1));
  await expect(endCard(page).getByRole("alert")).toContainText("could not be shown");

  await page.unroute(CHUNK);
  const posted = page.waitForResponse("**/api/scores");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  expect((await posted).status()).toBe(201);
});

test("a chunk that the host has mislabelled loads all the same", async ({ page }) => {
  await page.route(CHUNK, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
  );
  await open(page, MERGE);
  await playOpening(page, "merge-classic");
});
