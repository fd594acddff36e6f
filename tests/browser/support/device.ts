// What a player does outside a game's moves, and what their device holds afterwards.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { setDay } from "./clock.ts";
import { board, open, playLog, storeBeforeStart } from "./page.ts";
import { ROOT } from "./program.ts";
import { type Game, savedGame, type Stored } from "./stored.ts";
import { actionsOf, dialog, endCard, queryOf } from "./table.ts";

export const fixture = (name: string) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");
/** The Daily of the day on which the version 1 fixtures were captured. */
export const FIXTURE_DAY = 359;

/** The same game, before its last action. */
export function allButLast(game: Game): Game {
  return { ...game, log: actionsOf(game.log).slice(0, -1).join("") };
}

/** Starts the app at noon on the day of a Daily, on a device that holds `values`. */
export async function startOn(page: Page, day: number, values: Stored, address: string): Promise<void> {
  await setDay(page, day);
  await storeBeforeStart(page, values);
  await open(page, address);
}

/** Follows a link within the running app, such as "stats" or "play?mode=merge-big". */
export async function go(page: Page, address: string): Promise<void> {
  await page.evaluate(
    (hash) =>
      new Promise<void>((resolve) => {
        if (location.hash === hash) return resolve();
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    `#/${address}`,
  );
  // A lazy screen has no heading until its code has come.
  await page.locator("main h1").waitFor({ state: "attached" });
}

/** Stores values behind the running app's back. It finds them when it next looks. */
export async function storeNow(page: Page, values: Stored): Promise<void> {
  await page.evaluate((values) => Object.entries(values).forEach((pair) => localStorage.setItem(...pair)), values);
}

export function everythingStored(page: Page): Promise<Stored> {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** Ends a game in the running app, which must be on another game or screen: the last action is really played. */
export async function endGame(page: Page, game: Game, details: Parameters<typeof savedGame>[1] = {}): Promise<void> {
  await storeNow(page, savedGame(allButLast(game), details));
  await go(page, details.origin === "link" ? `play?${queryOf(game)}` : `play?mode=${game.mode}`);
  await expect(board(page)).toHaveAttribute("data-mode", game.mode);
  await expect(board(page)).toHaveAttribute("data-seed", `${game.seed}`);
  if (game.mode === "merge-speed") await page.getByRole("button", { name: "Resume" }).click();
  await playLog(page, actionsOf(game.log).at(-1) as string);
  await expect(endCard(page)).toBeVisible();
}

/** The text of the file that Settings exports. */
export async function exportFile(page: Page): Promise<string> {
  await go(page, "settings");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export file" }).click();
  return readFileSync(await (await download).path(), "utf8");
}

/** Chooses a file to import, in Settings. */
export async function chooseFile(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: "export.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Import a file").setInputFiles(file);
}

export async function confirmImport(page: Page): Promise<void> {
  await dialog(page).getByRole("button", { name: "Import" }).click();
  await expect(page.getByText("Imported", { exact: true })).toBeVisible();
}

/** The address of a game's replay, for `go`. */
export const replayOf = (game: Game) => `replay?${queryOf(game)}&log=${game.log}`;

/** Takes all of the browser's real quota that is left. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next try is half the size.
      }
    }
  });
}
