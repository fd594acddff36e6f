import { expect, type Page } from "@playwright/test";
import { board, expectBoard, playLog, seedOf } from "./page.ts";
import { botGames, newestRules, replay, type State } from "./program.ts";

/** One mode of each game, with a bot that plays it. */
export const EACH_GAME = { "word-daily": "greedy", "merge-classic": "greedy", "stack-easy": "solver" };

/** A bot's first actions in a game: a word of Stack, or six of anything else. */
export function openingOf(mode: keyof typeof EACH_GAME, seed: string): string {
  const [{ log }] = botGames(mode, EACH_GAME[mode], seed, 1, newestRules(mode));
  return /^W\d+/.exec(log)?.[0] ?? log.slice(0, 6);
}

/** Plays the opening of the new game that is on the page, and checks the board against the native engine. */
export async function playOpening(page: Page, mode: keyof typeof EACH_GAME): Promise<State> {
  await expect(board(page)).toHaveAttribute("data-mode", mode);
  const seed = await seedOf(page);
  const log = openingOf(mode, seed);
  await expectBoard(page, replay(mode, seed, "", newestRules(mode)));
  await playLog(page, log);
  const state = replay(mode, seed, log, newestRules(mode));
  await expectBoard(page, state);
  return state;
}

/** Plays the opening of each game in turn, at the site whose address is `site`. */
export async function playEachGame(page: Page, site: string): Promise<void> {
  for (const mode of Object.keys(EACH_GAME) as (keyof typeof EACH_GAME)[]) {
    await page.goto(`${site}#/play?mode=${mode}`);
    await playOpening(page, mode);
  }
}

/** What the Selftest screen says once every check has passed. */
export const SELFTEST_PASSED = /\b([1-9]\d+) of \1 checks passed/;

/** Without `site`, it stays in the page that is open. */
export async function expectSelftestToPass(page: Page, site?: string): Promise<void> {
  await (site ? page.goto(`${site}#/selftest`) : page.evaluate(() => (location.hash = "#/selftest")));
  await expect(page.getByText(SELFTEST_PASSED).first()).toBeVisible({ timeout: 30_000 });
}

/** The keys of the guided game, to its first guess. Z then wins it. */
export const GUIDE_KEYS = ["ArrowLeft", "g", "ArrowDown", ..."lad", "ArrowLeft", "ArrowLeft", "e"];
