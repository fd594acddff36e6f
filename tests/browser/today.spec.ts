import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { deviceOf, groupCard, startClub, wallIn, wordGame } from "./support/club.ts";
import { endGame, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { playOpening } from "./support/games.ts";
import { board, dailyNumber, open, playLog, untilPlayable } from "./support/page.ts";
import { DIST } from "./support/program.ts";
import { keyOf, postAs } from "./support/rivals.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import { arrive, button, dailyTiles, dialog, endCard, goTo, link, newestGame, nextButton, NO_POSTS, note, title } from "./support/table.ts";
import { callAs, watchCalls } from "./support/together.ts";

test.use({ reducedMotion: "reduce" });

const DAY = 104;

/** The API calls of a new visit to the root, until its wall is shown and the network is quiet. */
async function callsOfVisit(page: Page): Promise<string[]> {
  await page.goto("about:blank");
  const calls = watchCalls(page);
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(wallIn(groupCard(page))).toBeVisible();
  // Longer than any wait before a call.
  await page.waitForTimeout(2_000);
  return calls;
}

test("Today's one button follows the next unplayed Daily", async ({ page }) => {
  await startOn(page, DAY, { ...RETURNING, ...NO_POSTS }, "./");
  await expect(page).toHaveTitle("Today · Wordkiln");
  await expect(board(page)).toHaveCount(0);
  for (const [name, bot] of [["Word", "planner"], ["Merge", "greedy"], ["Stack", "solver"]]) {
    const mode = `${name.toLowerCase()}-daily`;
    await expect(page.locator("main .button.honey")).toHaveText([`Play ${name}`]);
    await nextButton(page).click();
    await expect(board(page)).toHaveAttribute("data-mode", mode);
    await link(page, "Back to Today").click();
    await endGame(page, newestGame(mode, bot, DAY));
    await page.goBack();
  }
  await expect(page.locator("main .button.honey")).toHaveText(["Share the day"]);
  await expect(dailyTiles(page).locator(".fired-tile")).toHaveCount(3);
  await expect(page.getByText("Next Daily in")).toBeVisible();
  await expect(button(page, "Remind me")).toBeVisible();
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("heading", { name: `Word Daily ${DAY}` })).toBeVisible();
});

for (const [mode, bot] of [["word-daily", "planner"], ["merge-daily", "greedy"], ["stack-daily", "solver"]]) {
  test(`the end card of ${mode} leaves the way back to Today in reach`, async ({ page }) => {
    await startOn(page, DAY, { ...RETURNING, ...NO_POSTS }, "./");
    await endGame(page, newestGame(mode, bot, DAY));
    await expect(endCard(page).locator(".fired-tile")).toBeVisible();
    await link(page, "Back to Today").click({ timeout: 5_000 });
    await expect(title(page)).toHaveText("Wordkiln");
  });
}

for (const [name, mode, standIn] of [["Play Word", "word-daily", ".board"], ["Merge Climb to 512", "merge-daily", ".shell-note"]]) {
  test(`a press on ${name} before the app has come is kept`, async ({ page }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/app-*.wasm", (route) => released.then(() => route.continue()));
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await link(page.locator("#shell"), name).tap();
    await expect(page.locator(`#shell ${standIn}`)).toBeVisible();
    release();
    await untilPlayable(page);
    await expect(board(page)).toHaveAttribute("data-mode", mode);
    await page.goBack();
    await expect(title(page)).toHaveText("Wordkiln");
  });
}

test("a name that the group has leads to linking, and Today costs either device at most two calls", async ({ page, server, newPlayer }) => {
  const { invite } = await startClub(server, "Tea", ["Ann", "Zoë"]);
  await arrive(page, `join?invite=${invite}`, await deviceOf(server, "Zoë"));
  await expect(wallIn(groupCard(page))).toBeVisible();
  const unlinked = await callsOfVisit(page);
  expect(unlinked.length, `${unlinked}`).toBeLessThanOrEqual(2);

  const phone = await newPlayer();
  await arrive(phone, `join?invite=${invite}`);
  await phone.getByLabel("Your name").fill("zoe");
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("dialog", { name: "Is that you?" })).toContainText("Tea already has a member called zoe.");
  await link(dialog(phone), "Yes, link this device").click();
  const { code } = await callAs(server, keyOf("Zoë"), "POST", "me/codes", { kind: "link" });
  await phone.getByLabel("Code", { exact: true }).fill(code);
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("heading", { name: "Welcome back, Zoë" })).toBeVisible();
  await link(phone, "Today’s Dailies").click();
  await expect(groupCard(phone).getByRole("heading"), "there is no second Zoë").toHaveText("Tea 0 of 2");
  await expect(wallIn(groupCard(phone))).toBeVisible();
  const linked = await callsOfVisit(phone);
  expect(linked).toContain("GET me");
  expect(linked.length, `${linked}`).toBeLessThanOrEqual(2);
});

test("someone else of the same name is asked for another", async ({ page, server }) => {
  const { invite } = await startClub(server, "Tea", ["Ann"]);
  await arrive(page, `join?invite=${invite}`);
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Enter");
  await button(dialog(page), "No, I am someone else").click();
  await expect(page.getByText("Add an initial or choose another name")).toBeVisible();
  await page.getByLabel("Your name").fill("Ann B");
  await page.keyboard.press("Enter");
  await expect(note(page)).toContainText("You have joined Tea");
  expect(await callAs(server, keyOf("Ann"), "GET", `invites/${invite}`)).toMatchObject({ members: 2 });
});

test("on a static host and in the single file, Today says that there is no server, and play goes on", async ({ page, host, problems }) => {
  problems.allow(/404.*api\/health/);
  for (const site of [host.url, pathToFileURL(`${DIST}/wordkiln.html`).href]) {
    await open(page, site);
    await expect(page.locator(".today-note")).toHaveText("This copy of Wordkiln has no leaderboard server. You can play all the same.");
    await nextButton(page).click();
    await playOpening(page, "word-daily");
  }
});

test("with its server away, a group's card says so, and play goes on", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource: net::/);
  const { invite } = await startClub(server, "Tea", ["Ann"]);
  await arrive(page, `join?invite=${invite}`, await deviceOf(server, "Ann"));
  await expect(wallIn(groupCard(page))).toBeVisible();
  await goTo(page, "Modes");
  await server.stop();
  await goTo(page, "Play");
  await expect(groupCard(page)).toContainText(/^Tea.*cannot be reached.*You can play all the same\./);
  await nextButton(page).click();
  await playOpening(page, "word-daily");
});

test("the Friends board has group mates, and no strangers", async ({ page, server }) => {
  const { invite } = await startClub(server, "Tea", ["Ann", "Bo"]);
  for (const name of ["Ann", "Stranger"]) await postAs(server, name, wordGame("planner", dailyNumber()));
  await arrive(page, `join?invite=${invite}`, await deviceOf(server, "Bo"));
  await expect(wallIn(groupCard(page))).toBeVisible();
  await link(page, "Leaderboard").click();
  await expect(page.locator("tbody tr")).toHaveText([/Ann/, /Stranger/]);
  await link(page, "Friends").click();
  await expect(page.locator("tbody tr")).toHaveText([/Ann/]);
});

test("in a group of 50, the last member's own line and Play are in view on a small phone", async ({ page, server }) => {
  const [others, win] = [Array.from({ length: 49 }, (_, seat) => `Member ${seat + 1}`), wordGame("planner", dailyNumber())];
  const { invite } = await startClub(server, "The office", [...others, "Zed"]);
  for (const name of others) await postAs(server, name, win);
  await page.setViewportSize({ width: 390, height: 664 });
  await arrive(page, `join?invite=${invite}`, await deviceOf(server, "Zed"));
  await expect(groupCard(page).getByRole("heading")).toHaveText("The office 49 of 50");
  await expect(nextButton(page)).toBeInViewport({ ratio: 1 });
  await groupCard(page).getByRole("link", { name: "The office" }).click();
  const own = page.locator(".own-line");
  await expect(own).toContainText(/Zed.*No points yet.*Play Word/);
  await expect(own).toBeInViewport({ ratio: 1 });
  const [line, menu] = [(await own.boundingBox())!, (await page.locator(".menu").boundingBox())!];
  expect(line.y + line.height, "clear of the tab bar").toBeLessThanOrEqual(menu.y);
});

test.describe("an earlier Daily's link", () => {
  const earlier = `play?mode=word-daily&seed=${DAY - 1}&rules=3`;
  const offer = (page: Page) => link(note(page), "Play today’s");

  test("offers today's", async ({ page }) => {
    await startOn(page, DAY, RETURNING, earlier);
    await expect(board(page)).toHaveAttribute("data-seed", `${DAY - 1}`);
    await offer(page).click();
    await expect(board(page)).toHaveAttribute("data-seed", `${DAY}`);
    await expect(offer(page)).toBeHidden();
  });

  test("offers it only until the first move", async ({ page }) => {
    await startOn(page, DAY, RETURNING, earlier);
    await expect(offer(page)).toBeVisible();
    await playLog(page, wordGame("planner", DAY - 1).log[0]);
    await expect(offer(page)).toBeHidden();
  });

  test("does not offer one that is finished", async ({ page }) => {
    await startOn(page, DAY, { ...RETURNING, ...NO_POSTS, ...savedGame(wordGame("planner", DAY)) }, earlier);
    await expect(board(page)).toHaveAttribute("data-seed", `${DAY - 1}`);
    await expect(offer(page)).toBeHidden();
  });
});
