import type { Page } from "@playwright/test";
import {
  chooseFile,
  confirmImport,
  everythingStored,
  exportFile,
  fixture,
  FIXTURE_DAY,
  go,
  startOn,
} from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, expectBoard, reload, untilPlayable } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { type Game, savedGame, type Stored, stored, storedUnder } from "./support/stored.ts";
import { botGame, dialog, dailyFigure, figure } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const DEVICE: Stored = JSON.parse(fixture("browser-v1.json"));
const EXPORT = fixture("export-v1.json");
const ZOE = JSON.parse(EXPORT).player;
const ANN = { key: "a".repeat(64), name: "Ann", id: "0123456789abcdef", renamed: false };
const BIG_BOARD = { mode: "merge-big", seed: 2, log: botGame("merge-big", "greedy", 2).log.slice(0, 1030) };

/** The fixtures hold a post that waits, and it must go on waiting for the devices to be compared. */
test.beforeEach(async ({ context, problems }) => {
  problems.allow(/ERR_FAILED.*api\/scores|status of 404 .*api\/me/);
  await context.route("**/api/scores", (route) => route.abort());
});

/** An export, less its format's version and what changes with each try at a post. A finished Daily is its record. */
function contentOf(text: string) {
  const { outbox, games, records, ...rest } = JSON.parse(text);
  type Saved = { id: number; origin: string; status: string; record: Game };
  const isAttempt = (game: Saved) => game.origin === "own" && game.record.mode.endsWith("-daily") && game.status !== "playing";
  return {
    ...rest,
    version: undefined,
    games: new Set(games.filter((game: Saved) => !isAttempt(game))),
    records: new Set([...records, ...games.filter(isAttempt).map((game: Saved) => [game.id, game.record])]),
    outbox: outbox.map(([id, post]: [number, Record<string, unknown>]) => [id, post.record, post.duration_ms]),
  };
}

/** Everything that the fixtures' player had, as the screens show it. */
async function expectZoesGames(page: Page): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "raku");
  await go(page, "stats");
  await expect(dailyFigure(page, "Streak")).toHaveText("3");
  await expect(dailyFigure(page, "Played")).toHaveText("4");
  await expect(figure(page, "Best score")).toContainText("4,044");
  const own = page.locator(".latest li").filter({ hasNotText: "Sample" });
  await expect(own.getByRole("link", { name: "Replay" })).toHaveCount(8);
  await go(page, "play?mode=merge-big");
  await expectBoard(page, replay(BIG_BOARD.mode, BIG_BOARD.seed, BIG_BOARD.log));
  await go(page, "play?mode=merge-classic&seed=7");
  await expectBoard(page, replay("merge-classic", 7, "LDDLDDLD"));
  await go(page, "settings");
  await expect(page.getByLabel("Player name")).toHaveValue("Zoë");
  expect(contentOf(await exportFile(page))).toEqual(contentOf(EXPORT));
}

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Or paste an export").fill(text);
  await page.getByRole("button", { name: "Import text" }).click();
}

async function eraseData(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Erase data" }).click();
  const reloaded = page.waitForEvent("load");
  await dialog(page).getByRole("button", { name: "Erase data" }).click();
  await reloaded;
  await untilPlayable(page);
}

test("a device of format 1 opens whole", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, DEVICE, "play");
  await expect(board(page)).toHaveAttribute("data-mode", "merge-big");
  await expectZoesGames(page);
  await go(page, "play?mode=merge-speed");
  await expect(page.getByText("Not posted.")).toBeVisible();
  await go(page, "stats");
  await expect(page.getByRole("button", { name: "Remove samples" })).toBeVisible();
  await expect(page.locator(".latest li", { hasText: "Sample" })).toHaveCount(4);
  expect(await storedUnder(page, "aside:")).toEqual({});
});

test("an export of format 1 says what it will add, and opens whole", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, {}, "#/settings");
  const before = await everythingStored(page);
  await chooseFile(page, EXPORT);
  const additions = ["4 Dailies", "8 finished games", "2 games in progress", "1 friend", "Your settings"];
  await expect(dialog(page).getByRole("listitem")).toHaveText(additions);
  await dialog(page).getByRole("button", { name: "Cancel" }).click();
  expect(await everythingStored(page)).toEqual(before);

  await chooseFile(page, EXPORT);
  await expect(dialog(page).getByLabel("Sign in as Zoë")).toBeChecked();
  await confirmImport(page);
  await reload(page);
  await expectZoesGames(page);
});

test("Storage: export, wipe and import bring everything back, and a second import adds nothing", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, DEVICE, "#/settings");
  const file = await exportFile(page);
  expect(file).toContain("holds your player key");
  await eraseData(page);
  await go(page, "stats");
  await expect(dailyFigure(page, "Played")).toHaveText("0");

  await go(page, "settings");
  await chooseFile(page, file);
  await confirmImport(page);
  await expectZoesGames(page);
  await chooseFile(page, file);
  await expect(page.getByText("There is nothing new in this export.")).toBeVisible();
  expect(contentOf(await exportFile(page))).toEqual(contentOf(file));
});

test("Erase data asks first, and then removes all of Wordkiln's values and no others", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, { ...DEVICE, "wordkiln:aside:1:player": "{", neighbour: "kept" }, "#/settings");
  const keys = Object.keys(await everythingStored(page));
  await page.getByRole("button", { name: "Erase data" }).click();
  await dialog(page).getByRole("button", { name: "Cancel" }).click();
  expect(Object.keys(await everythingStored(page))).toEqual(expect.arrayContaining(keys));

  await eraseData(page);
  expect(Object.keys(await everythingStored(page)).sort()).toEqual(["neighbour", "wordkiln:player"]);
  expect((await storedUnder(page, "player")).player.key).not.toBe(ZOE.key);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "zellige");
  await expect(page.locator(".notice")).toContainText("Your data has been erased");
  await reload(page);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a copied export is pasted on another device", async ({ page, context, newPlayer, server }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await startOn(page, FIXTURE_DAY, DEVICE, "#/settings");
  await page.getByRole("button", { name: "Copy export" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  const other = await newPlayer();
  await other.route("**/api/scores", (route) => route.abort());
  await startOn(other, FIXTURE_DAY, {}, `${server.url}#/settings`);
  await paste(other, `Here it is:\n\n${copied.replace(/.{76}/g, "$&\n")}\n-- \nSent from my phone`);
  await confirmImport(other);
  expect(contentOf(await exportFile(other))).toEqual(contentOf(EXPORT));
});

test("an export is taken as people pass it on", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, {}, "#/settings");
  const reformatted = JSON.stringify(JSON.parse(EXPORT), null, 4).replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${EXPORT}`, "utf16le");
  for (const file of [`\ufeff\r\n\r\n${reformatted}\r\n\r\n`, utf16, Buffer.from(utf16).swap16()]) {
    await chooseFile(page, file);
    await expect(dialog(page)).toContainText("8 finished games");
    await expect(dialog(page)).toContainText("Sign in as Zoë");
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
  }
});

test("a file that cannot be imported is refused with the cause, and changes nothing", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, savedGame(BIG_BOARD), "#/settings");
  const before = await everythingStored(page);
  const refusals: [string, RegExp][] = [
    [EXPORT.slice(0, 2000), /cut short/],
    ['{"scores":[1,2,3]}', /not a Wordkiln export/],
    [EXPORT.replace('"version":1', '"version":4'), /newer Wordkiln/],
    [EXPORT.padEnd(10 * 1024 * 1024 + 1), /larger than 10 MB/],
    [EXPORT.replace('"games":[', '"games":[7,'), /damaged at line/],
    [EXPORT.replace(ZOE.key, "abc"), /player key is damaged/],
  ];
  const outcome = page.getByRole("status").filter({ hasText: "Nothing was imported." });
  for (const [file, cause] of refusals) {
    await chooseFile(page, file);
    await expect(outcome).toHaveText(cause);
  }
  await paste(page, " ");
  await expect(outcome).toHaveText(/empty/);
  await expect(dialog(page)).toBeHidden();
  expect(await everythingStored(page)).toEqual(before);
});

test("an import merges with what is here, and signs another player in only if asked to", async ({ page }) => {
  const mine = { mode: "merge-big", seed: 3, log: botGame("merge-big", "greedy", 3).log.slice(0, 50) };
  const here = {
    ...stored("player", ANN),
    ...stored("settings", { theme: "majolica" }),
    ...savedGame(mine),
    ...savedGame(botGame("word-daily", "greedy", 100)),
  };
  await startOn(page, FIXTURE_DAY, here, "#/settings");
  await chooseFile(page, EXPORT);
  await expect(dialog(page)).toContainText("1 game in progress is left out");
  await expect(dialog(page).getByLabel("Sign in as Zoë")).not.toBeChecked();
  await confirmImport(page);
  expect(await everythingStored(page)).toMatchObject(here);
  expect(await storedUnder(page, "post:"), "Zoë's game is not posted as Ann's").toEqual({});
  await go(page, "stats");
  await expect(dailyFigure(page, "Played")).toHaveText("5");
  await go(page, "settings");

  await chooseFile(page, EXPORT);
  await dialog(page).getByLabel("Sign in as Zoë").check();
  await confirmImport(page);
  await expect(page.getByLabel("Player name")).toHaveValue("Zoë");
  expect(await storedUnder(page, "player")).toEqual({ player: ZOE });
  expect(await storedUnder(page, "aside:")).toEqual({ "aside:1:player": ANN });
});
