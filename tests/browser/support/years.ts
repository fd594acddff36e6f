// The export of a keen player: the Daily and fourteen other games, every day.

import { fixture } from "./device.ts";
import { botGames } from "./program.ts";
import { noonOf } from "./stored.ts";

export const GAMES_A_DAY = 15;
const MINUTE = 6_000_000;

/** Days `first` to `last`. Written out in full, a thousand days fit in one file. */
export function exportOfDays(first: number, last: number): string {
  const device = JSON.parse(fixture("browser-v1.json"));
  const like = (key: string) => JSON.parse(device[`wordkiln:${key}`]).data;
  const [attempt, dailyRow, otherRow] = ["daily:359", "best:word-daily", "best:stack-easy"].map(like);
  const [games, history] = [[] as object[], [] as object[]];
  for (const { seed, log, status, guesses = [] } of botGames("word-daily", "fixed", first, last - first + 1)) {
    const day = Number(seed);
    const id = noonOf(day).getTime() * 100;
    games.push({ ...attempt, id, day, record: { ...attempt.record, seed, log }, status, guesses: guesses.length });
    history.push({ ...dailyRow, id, day, status });
    for (let game = 1; game < GAMES_A_DAY; game++) history.push({ ...otherRow, id: id + game * 9 * MINUTE, day });
  }
  const rest = { player: null, settings: null, friends: [], records: [], outbox: [] };
  return JSON.stringify({ format: "wordkiln-export", version: 1, games, history, ...rest });
}
