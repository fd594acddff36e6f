// Values as the app stores them, for `storeBeforeStart`: a test can begin anywhere in a game without playing up to it.

import type { Page } from "@playwright/test";
import { dailyNumber } from "./page.ts";
import { replay } from "./program.ts";

const PREFIX = "wordkiln:";
const CHUNK_LENGTH = 1024;

export type Stored = Record<string, string>;

/** One value under its key, such as "settings" or "game:merge-big". */
export function stored(key: string, data: unknown): Stored {
  return { [PREFIX + key]: JSON.stringify({ v: 1, data }) };
}

/** A player who has had the invitation to the guide and the question of a name. */
export const RETURNING = stored("habits", { guide_offered: true, name_offered: true });

/** Noon, UTC, on the day of a Daily. */
export function noonOf(day: number): Date {
  return new Date(Date.UTC(2026, 0, day, 12));
}

export interface Game {
  mode: string;
  seed: string | number;
  log: string;
  /** 1 if absent. */
  rules?: number;
  /** English if absent. */
  lang?: string;
}

interface Details {
  id?: number;
  origin?: "own" | "link";
  day?: number;
  elapsed_ms?: number;
  kept_going?: boolean;
}

/** A saved game in its place. As the app starts, a finished Daily gets a result that is not in the history. */
export function savedGame({ mode, seed, log, rules = 1 }: Game, details: Details = {}): Stored {
  const isDaily = mode.endsWith("-daily");
  const { origin = "own", day = isDaily ? Number(seed) : dailyNumber() } = details;
  const id = details.id ?? noonOf(day).getTime() * 100 + hundredth(mode);
  const { status, score, guesses = [] } = replay(mode, seed, log, rules);
  const chunks = Math.floor(log.length / CHUNK_LENGTH);
  const record = { rules, mode, seed: `${seed}`, log: log.slice(chunks * CHUNK_LENGTH) };
  const ownKey = isDaily ? `daily:${mode === "word-daily" ? "" : `${mode}:`}${seed}` : `game:${mode}`;
  const key = origin === "link" ? `link:${mode}:${seed}${rules === 1 ? "" : `:${rules}`}` : ownKey;
  const game = { elapsed_ms: 60_000, kept_going: false, ...details, id, record, chunks, origin, day, status };
  const values = stored(key, { ...game, guesses: guesses.length, ...(mode === "stack-daily" && { score }) });
  for (let index = 0; index < chunks; index++) {
    Object.assign(values, stored(`chunk:${id}:${index}`, log.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH)));
  }
  return values;
}

/** An id's last two digits, which differ between the modes. */
function hundredth(mode: string): number {
  return [...mode].reduce((sum, character) => sum * 3 + character.charCodeAt(0), 0) % 100;
}

/** The data of every stored value whose key begins with `prefix`, by key. */
export async function storedUnder<Data = Record<string, unknown>>(page: Page, prefix: string) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return Object.fromEntries<Data>(
    entries
      .filter(([key]) => key.startsWith(PREFIX + prefix))
      .map(([key, value]) => [key.slice(PREFIX.length), JSON.parse(value).data]),
  );
}

/** The whole log of the game in a place, such as "game:merge-classic" or "daily:359". */
export async function savedLog(page: Page, key: string): Promise<string | undefined> {
  const game = (await storedUnder<{ id: number; chunks: number; record: Game }>(page, key))[key];
  if (!game) return undefined;
  const chunks = await storedUnder<string>(page, `chunk:${game.id}:`);
  const parts = Array.from({ length: game.chunks }, (_, index) => chunks[`chunk:${game.id}:${index}`]);
  return parts.join("") + game.record.log;
}
