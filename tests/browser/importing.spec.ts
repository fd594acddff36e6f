// An import into a device that has games of its own, and a history of many years.

import type { Page } from "@playwright/test";
import { chooseFile, confirmImport, endGame, exportFile, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { reload } from "./support/page.ts";
import { type Game, noonOf, RETURNING, savedGame, savedLog, type Stored, stored, storedUnder } from "./support/stored.ts";
import { botGame, button, dialog, endCard, expectGame, dailyFigure, historyRows, NO_POSTS } from "./support/table.ts";
import { exportOfDays, GAMES_A_DAY } from "./support/years.ts";

test.use({ reducedMotion: "reduce" });
// A device that signs in asks the server about a player who has never posted.
test.beforeEach(({ problems }) => problems.allow(/status of 404 .*api\/me/));

const DAY = 104;
const UNPOSTED = { ...RETURNING, ...NO_POSTS };
const CLASSIC = botGame("merge-classic", "greedy", 1);
const idAt = (minute: number) => (noonOf(DAY).getTime() - 3_600_000 + minute * 60_000) * 100;
const upTo = (game: Game, moves: number) => ({ ...game, log: game.log.slice(0, moves) });
const choice = (page: Page, name: RegExp) => dialog(page).getByRole("checkbox", { name });
const start = (page: Page, url: string, values: Stored) =>
  startOn(page, DAY, { ...UNPOSTED, ...values }, `${url}#/settings`);

async function offer(page: Page, file: string): Promise<void> {
  await go(page, "settings");
  await chooseFile(page, file);
}

test("the player chooses between two games in progress, and can take the other later", async ({ page, newPlayer, server }) => {
  const [other, own, theirs] = [await newPlayer(), upTo(botGame("merge-classic", "greedy", 2), 2), upTo(CLASSIC, 90)];
  await start(other, server.url, savedGame(theirs, { id: idAt(1), day: DAY }));
  const file = await exportFile(other);
  await start(page, server.url, savedGame(own, { id: idAt(2), day: DAY }));
  await offer(page, file);
  await expect(dialog(page)).toContainText("1 game in progress is left out");
  await confirmImport(page);
  expect(await savedLog(page, "game:merge-classic")).toBe(own.log);

  await offer(page, file);
  await choice(page, /Merge Classic/).click();
  await button(dialog(page), "Import").click();
  // Leaving Settings at once does not stop the import.
  await go(page, "stats");
  await expect.poll(() => savedLog(page, "game:merge-classic")).toBe(theirs.log);
  await go(page, "play?mode=merge-classic");
  await expectGame(page, theirs);
});

test("an earlier lost Daily says what it will replace, and the win stays as played later", async ({ page, newPlayer, server }) => {
  const other = await newPlayer();
  await start(other, server.url, {});
  await endGame(other, botGame("word-daily", "fixed", DAY), { id: idAt(1) });
  await start(page, server.url, {});
  await endGame(page, botGame("word-daily", "greedy", DAY), { id: idAt(2) });
  await offer(page, await exportFile(other));
  await expect(dialog(page)).toContainText(/attempt \(not solved\) replaces yours \(solved in \d\)/);
  await expect(dialog(page)).toContainText("Your Word streak falls from 1 to 0.");
  await confirmImport(page);
  expect(await historyRows(page)).toMatchObject([{ id: idAt(1), status: "lost" }, { id: idAt(2), status: "won" }]);
  await go(page, "archive");
  await expect(page.getByRole("link", { name: /Daily 104, solved in .*played later/ })).toBeVisible();
});

test("the player chooses whose settings stand, and a newer name arrives", async ({ page, newPlayer, server }) => {
  const other = await newPlayer();
  const named = (name: string, named_at: number) =>
    stored("player", { key: "a".repeat(64), name, id: null, renamed: false, named_at });
  await start(other, server.url, { ...stored("settings", { post: false, sound: true }), ...named("Bea", 2) });
  const file = await exportFile(other);
  await start(page, server.url, named("Ann", 1));
  await offer(page, file);
  await expect(choice(page, /Take the name Bea/)).toBeChecked();
  await choice(page, /export’s settings/).click();
  await confirmImport(page);
  expect(await storedUnder(page, "settings")).toMatchObject({ settings: { sound: true } });
  expect(await storedUnder(page, "player")).toMatchObject({ player: { name: "Bea" } });
});

test("ten years of fifteen games a day fit, the next Daily is saved, and all of it exports", { tag: "@soak" }, async ({ page, newPlayer, server }) => {
  test.setTimeout(240_000);
  const days = 3653;
  const importInto = async (device: Page, file: string) => {
    await offer(device, file);
    await button(dialog(device), "Import").click({ timeout: 60_000 });
    await expect(device.getByText("Imported", { exact: true })).toBeVisible({ timeout: 60_000 });
  };
  await startOn(page, days + 1, UNPOSTED, "settings");
  for (let first = 1; first <= days; first += 1000) await importInto(page, exportOfDays(first, Math.min(first + 999, days)));
  await endGame(page, botGame("word-daily", "greedy", days + 1));
  await reload(page);
  await expect(endCard(page)).toBeVisible();

  const other = await newPlayer();
  await startOn(other, days + 1, UNPOSTED, `${server.url}#/settings`);
  await offer(other, await exportFile(page));
  await expect(dialog(other)).toContainText(`${(days * GAMES_A_DAY + 1).toLocaleString("en-GB")} finished games`, { timeout: 60_000 });
  await button(dialog(other), "Import").click();
  await expect(other.getByText("Imported", { exact: true })).toBeVisible({ timeout: 60_000 });
  await reload(other);
  await go(other, "stats");
  await expect(dailyFigure(other, "Played")).toHaveText(`${days + 1}`);
});
