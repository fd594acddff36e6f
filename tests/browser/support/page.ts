// Opens the app and plays it as a person does, through the page's public hooks.

import { type BrowserContext, expect, type Page } from "@playwright/test";
import type { State } from "./program.ts";

declare global {
  interface Window {
    /** Set by the tests: resolves with the time at which the app became playable. */
    playable: Promise<number>;
  }
}

export const SLIDE_KEYS: Record<string, string> = { L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown" };

export async function watchForReady(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    window.playable = new Promise((resolve) => addEventListener("wordkiln:ready", () => resolve(performance.now())));
  });
}

export function untilPlayable(page: Page): Promise<number> {
  return page.evaluate(() => window.playable);
}

/** Goes to an address such as "play?mode=merge-classic&seed=7", and waits for the app. */
export async function open(page: Page, address = "play"): Promise<void> {
  await page.goto(address);
  await untilPlayable(page);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await untilPlayable(page);
}

/** What the page sees when the player comes back to its tab. */
export async function returnTo(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
}

export const board = (page: Page) => page.locator("[data-board]");
export const tile = (page: Page, cell: number) =>
  board(page).locator(`[data-tile][data-cell="${cell}"]:not([data-leaving])`);

export async function seedOf(page: Page): Promise<string> {
  await expect(board(page)).toHaveAttribute("data-seed", /^\d+$/);
  return (await board(page).getAttribute("data-seed")) as string;
}

/** The tiles that are not leaving, as "cell:face", in order. Two tiles in one cell both show. */
export function tilesOn(page: Page): Promise<string[]> {
  return board(page)
    .locator("[data-tile]:not([data-leaving])")
    .evaluateAll((tiles) => tiles.map(({ dataset }) => `${dataset.cell}:${dataset.face}`).sort());
}

export function tilesOf(state: State): string[] {
  return state.board.flatMap((face, cell) => (face ? [`${cell}:${face}`] : [])).sort();
}

export async function expectBoard(page: Page, state: State): Promise<void> {
  await expect.poll(() => tilesOn(page)).toEqual(tilesOf(state));
}

/** Plays a log by keys and clicks: the slides, undos and commits of Merge and Word, or the words of Stack. */
export async function playLog(page: Page, log: string): Promise<void> {
  for (const [action] of log.matchAll(/W(\d\d)+|./g)) {
    if (action in SLIDE_KEYS) await page.keyboard.press(SLIDE_KEYS[action]);
    else if (action === "Z") await page.keyboard.press("u");
    else if (/^[0-9a-f]$/.test(action)) await tile(page, parseInt(action, 16)).click();
    else if (action.startsWith("W")) {
      for (const [cell] of action.matchAll(/\d\d/g)) await tile(page, Number(cell)).click();
      await page.keyboard.press("Enter");
    } else throw new Error(`playLog has no key for ${action}: use its button`);
  }
}

/** Puts values into localStorage before the app first starts. Later loads keep what the app has stored since. */
export async function storeBeforeStart(page: Page, values: Record<string, string>): Promise<void> {
  await page.addInitScript((entries) => {
    if (location.protocol === "about:" || sessionStorage.getItem("seeded")) return;
    sessionStorage.setItem("seeded", "yes");
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(values));
}

/** The number, and so the seed, of a day's Daily in UTC, the tests' default time zone. */
export function dailyNumber(date = new Date()): number {
  return Math.floor((date.getTime() - Date.UTC(2026, 0, 1)) / 86_400_000) + 1;
}

/** From Monday. */
const WEEK = Object.entries({ "Warm-up": 6, "Five tries": 5, "The post": 5, "Rack of eight": 4, "Tight spot": 4, "Big rack": 4, "Two posts": 4 });

/** The name and the guesses of a Word Daily. Puzzle 1 was a Thursday. */
export function weekdayOf(puzzle: number): { name: string; guesses: number } {
  const [name, guesses] = WEEK[(puzzle + 2) % 7];
  return { name, guesses };
}
