// The exports of keen players.

import { createHash } from "node:crypto";
import { fixture } from "./device.ts";
import { botGames, newestRules } from "./program.ts";
import { noonOf } from "./stored.ts";

export const GAMES_A_DAY = 15;
const MINUTE = 6_000_000;
const EMPTY = { format: "wordkiln-export", player: null, settings: null, friends: [], games: [], records: [], outbox: [] };

/** The Daily and fourteen other games, on days `first` to `last`. Written out in full, a thousand days fit in one file. */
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
  return JSON.stringify({ ...EMPTY, version: 1, games, history });
}

/** All three Dailies from the first day on, each at an hour of its own, with their logs. */
export function exportOfDailies(days: number): string {
  const [history, records] = [[] as object[], [] as object[]];
  for (const [mode, bot] of Object.entries({ "word-daily": "thinker", "merge-daily": "greedy", "stack-daily": "solver" })) {
    const rules = newestRules(mode);
    for (const { seed, log, status, score, moves, guesses, answer = "" } of botGames(mode, bot, 1, days, rules)) {
      const [day, chance] = [Number(seed), createHash("sha256").update(mode + seed).digest().readUInt32BE()];
      const id = noonOf(day).getTime() * 100 + (chance % (700 * MINUTE));
      const count = guesses?.length ?? (mode === "merge-daily" ? 8 : moves);
      const details = { ms: 60_000 + (chance % 240_000), count, hinted: false, word: answer, rarity: 0 };
      history.push({ id, mode, rules, origin: "own", day, status, score, moves, ...details });
      records.push([id, { rules, mode, seed, log }]);
    }
  }
  return JSON.stringify({ ...EMPTY, version: 3, history, records });
}
