import type { Page } from "@playwright/test";
import { axeOn, COLOUR_RULES, findings, TAGS, THEMES } from "./support/axe.ts";
import { allButLast, chooseFile, endGame, fixture, FIXTURE_DAY, go, replayOf, startOn, storeNow } from "./support/device.ts";
import { longWordGame, TOURS } from "./support/displays.ts";
import { expect, test } from "./support/fixtures.ts";
import { GUIDE_KEYS } from "./support/games.ts";
import { SELFTEST_PASSED } from "./support/games.ts";
import { board, dailyNumber, playLog, tile } from "./support/page.ts";
import { trace } from "./support/program.ts";
import { postAs, reportAs } from "./support/rivals.ts";
import { signInAsOwner } from "./support/server.ts";
import { RETURNING, savedGame, type Stored, stored } from "./support/stored.ts";
import { actionsOf, bigGameUpTo, botGame, button, dialog, endCard, more, newestGame, unfoldAll } from "./support/table.ts";

const [PHONE, DESKTOP] = [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

test.use({ reducedMotion: "reduce", viewport: PHONE });
test.describe.configure({ timeout: 240_000 });

/** Changes the look as another tab would, so that what is on the screen stays. */
async function wear(page: Page, theme: string, high_contrast = false): Promise<void> {
  await storeNow(page, stored("settings", { theme, high_contrast }));
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage", { key: "wordkiln:settings" })));
  await expect(page.locator(`html[data-theme=${theme}]`)).toBeAttached();
}

/** A theme changes only colours, so every rule runs once at each size, and the colour rules in each other look. */
async function audit(page: Page, state: string, { hasMarks = false } = {}): Promise<void> {
  const everyRule = () => axeOn(page).withTags(TAGS);
  const colours = () => axeOn(page).withRules(COLOUR_RULES);
  const found = await findings("phone", everyRule());
  for (const theme of THEMES.slice(1)) {
    await wear(page, theme);
    found.push(...(await findings(theme, colours())));
  }
  for (const theme of hasMarks ? THEMES : []) {
    await wear(page, theme, true);
    found.push(...(await findings(`${theme}, high contrast`, colours())));
  }
  await wear(page, THEMES[0]);
  await page.setViewportSize(DESKTOP);
  found.push(...(await findings("desktop", everyRule())));
  await page.setViewportSize(PHONE);
  expect.soft(found, state).toEqual([]);
}

async function auditScreen(page: Page, address: string, text: string | RegExp, options = {}): Promise<void> {
  await go(page, address);
  await expect(page.locator("main").getByText(text).first()).toBeVisible({ timeout: 30_000 });
  await audit(page, address.slice(0, 50), options);
}

async function auditDialog(page: Page): Promise<void> {
  await audit(page, await dialog(page).getByRole("heading").first().innerText());
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
}

const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();

/** The captured device, in the default theme and with nothing left to post. */
function seasonedDevice(): Stored {
  const values = Object.entries<string>(JSON.parse(fixture("browser-v1.json")));
  return Object.fromEntries(values.filter(([key]) => !/:(settings|post:)/.test(key)));
}

test("axe finds nothing on the screens around the games", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, seasonedDevice(), "#/modes");
  await auditScreen(page, "modes", "Big board");
  await auditScreen(page, "stats", "Latest games");
  await unfoldAll(page);
  await audit(page, "stats, unfolded");
  await auditScreen(page, "how", "How to play", { hasMarks: true });
  await auditScreen(page, "archive", "December 2026");
  await auditScreen(page, "selftest", SELFTEST_PASSED);
  await auditScreen(page, "nowhere", "Nothing on this shelf");
});

test("axe finds nothing on Today, the poster, the wall or a mend", ({ page, server }) =>
  TOURS["Today and the wall"](page, server, (scene) => audit(page, scene)));

test("axe finds nothing in Settings, its dialogs or the notices", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, {}, "#/settings");
  await page.evaluate(() => dispatchEvent(new Event("wordkiln:update")));
  await expect(page.locator(".notice")).toBeVisible();
  await chooseFile(page, "not an export");
  await auditScreen(page, "settings", "Nothing was imported");
  await press(page, "Later");
  await chooseFile(page, fixture("export-v1.json"));
  await auditDialog(page);
  await press(page, "Erase data");
  await auditDialog(page);
  await auditScreen(page, "stats", "Nothing is here yet");
});

test("axe finds nothing on the leaderboards", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource: net::/);
  const today = dailyNumber();
  await postAs(server, "Ann", newestGame("word-daily", "fixed", today));
  await startOn(page, today, RETURNING, "#/how");
  await endGame(page, newestGame("word-daily", "greedy", today));
  await expect(endCard(page)).toContainText(/Rank|Posted/);
  await auditScreen(page, "leaderboard", "How the day went");
  const friend = await postAs(server, "Bea", botGame("merge-classic", "greedy", 1));
  await auditScreen(page, `friend?id=${friend.player}`, "Friend added");
  await auditScreen(page, "leaderboard?mode=stack-hard&scope=friends", "Nobody is on this board yet");
  await server.stop();
  await auditScreen(page, "leaderboard?mode=merge-big", "cannot be reached");
});

test("axe finds nothing in a report or on the owner's page", async ({ page, server }) => {
  for (const [seed, name] of ["Ann", "Bea"].entries()) {
    await reportAs(server, "Cy", await postAs(server, name, botGame("merge-classic", "greedy", seed)), "Too good");
  }
  await startOn(page, dailyNumber(), RETURNING, "#/leaderboard?mode=merge-classic");
  await press(page, "Report");
  await auditDialog(page);
  await auditScreen(page, "owner", "Owner’s key");
  await signInAsOwner(page);
  await press(page, "Hide player");
  await button(dialog(page), "Hide").click();
  await auditScreen(page, "owner", "Hidden players");
});

test("axe finds nothing in Word", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED.*api\/scores/);
  await page.route("**/api/scores", (route) => route.abort());
  const daily = longWordGame();
  await startOn(page, 358, {}, "play");
  await auditScreen(page, "play", "New here?");
  await auditScreen(page, "play?guide=1", "Five of the top letters");
  for (const key of [...GUIDE_KEYS, "z"]) await page.keyboard.press(key);
  await auditScreen(page, "play?guide=1", "You’ve got it");
  const thirdGuess = trace(daily.mode, daily.seed, daily.log, 2).findIndex(({ guesses }) => guesses?.length === 2) + 9;
  await storeNow(page, savedGame({ ...daily, log: daily.log.slice(0, thirdGuess) }));
  await auditScreen(page, "play?mode=word-daily", "Daily 358", { hasMarks: true });
  await go(page, "nowhere");
  await endGame(page, daily);
  await expect(endCard(page)).toContainText(/(Par|Perfect) is \d+/);
  await audit(page, "Daily over", { hasMarks: true });
  await more(page);
  await audit(page, "the rest of the card", { hasMarks: true });
  await auditScreen(page, "play?mode=word-daily&seed=354&rules=3", "Two posts stand");
  await button(page, "Menu").click();
  await audit(page, "a game's menu");
  await page.keyboard.press("Escape");
  await auditScreen(page, "play?mode=word-custom", "Hide five letters");
  await storeNow(page, savedGame(botGame("word-daily", "greedy", 355), { origin: "link", id: 1 }));
  await auditScreen(page, "play?mode=word-daily&seed=355&beat=3-20", "Out of guesses");
  await auditScreen(page, replayOf(daily), /^(Par|Perfect) is \d/);
});

test("axe finds nothing in Merge", async ({ page }) => {
  const [speed, classic] = [botGame("merge-speed", "coach", 1), botGame("merge-classic", "greedy", 1)];
  await startOn(page, 100, { ...RETURNING, ...savedGame({ ...speed, log: speed.log.slice(0, 200) }) }, "#/how");
  await auditScreen(page, "play?mode=merge-speed", "Paused");
  await storeNow(page, savedGame(bigGameUpTo(4096)));
  await auditScreen(page, "play?mode=merge-big", "Keep going");
  await press(page, "Keep going");
  await audit(page, "Big board");
  await endGame(page, speed);
  await expect(endCard(page)).toContainText("Rank 1");
  await audit(page, "Speed run cleared");
  await endGame(page, classic);
  await expect(endCard(page)).toContainText("Rank 1");
  await audit(page, "Classic over");
  await auditScreen(page, `replay?mode=merge-classic&seed=1&log=${classic.log}`, "The costliest moves");
});

test("axe finds nothing in Stack", async ({ page }) => {
  const stack = botGame("stack-easy", "solver", 1, 2);
  const [first, second] = actionsOf(stack.log);
  await startOn(page, 100, { ...RETURNING, ...savedGame({ ...stack, log: "" }) }, "#/play?mode=stack-easy");
  await expect(board(page)).toBeVisible();
  await playLog(page, first);
  for (const [cell] of [...second.matchAll(/\d\d/g)].slice(0, 3)) await tile(page, Number(cell)).click();
  await audit(page, "Stack, with a word played and tiles picked");
  await press(page, "My words");
  await auditDialog(page);
  await storeNow(page, savedGame(allButLast(botGame("stack-daily", "solver", 100, 2))));
  await auditScreen(page, "play?mode=stack-daily", "Everyday words can clear");
  await go(page, "nowhere");
  await endGame(page, stack);
  await expect((await more(page)).getByText("you", { exact: true })).toBeVisible();
  await audit(page, "Pile cleared");
  await storeNow(page, savedGame({ mode: "stack-hard", seed: 1, log: "G" }));
  await go(page, "play?mode=stack-hard");
  await expect(endCard(page)).toContainText("The pile stands");
  await expect((await more(page)).getByText("Nobody is on this board yet")).toBeVisible();
  await audit(page, "an empty board on the card");
  await auditScreen(page, replayOf(stack), "Word by word");
});
