// The native `wordkiln`, which gives the browser tests their games and the states to expect.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const DIST = resolve(ROOT, process.env.TEST_SITE ?? "dist");
export const PROGRAM = resolve(
  ROOT,
  process.env.TEST_PROGRAM ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/wordkiln`,
);

export interface State {
  status: "playing" | "won" | "lost";
  moves: number;
  score: number;
  board: string[];
  answer?: string;
  guesses?: { word: string; marks: string }[];
  rack?: string;
  next?: string;
}

export interface BotGame extends State {
  rules: number;
  seed: string;
  log: string;
  lang?: string;
}

function jsonLines<Line>(args: string[], input = ""): Line[] {
  const output = execFileSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function gameFlags(mode: string, seed: string | number, rules: number, lang?: string): string[] {
  return ["--mode", mode, "--seed", `${seed}`, "--rules", `${rules}`, ...(lang ? ["--lang", lang] : [])];
}

/** The rules that the app starts a new game under. As on the command line, a game that names none is under 1. */
export const newestRules = (mode: string): number => (mode.startsWith("word") ? 3 : mode.startsWith("stack") ? 2 : 1);

/** The games that a bot plays from `seed` upwards. */
export function botGames(mode: string, bot: string, seed: string | number, games = 1, rules = 1, lang?: string): BotGame[] {
  return jsonLines(["bots", "--json", ...gameFlags(mode, seed, rules, lang), "--bot", bot, "--games", `${games}`]);
}

export function replay(mode: string, seed: string | number, log: string, rules = 1, lang?: string): State {
  return jsonLines<State>(["replay", ...gameFlags(mode, seed, rules, lang), "-"], log)[0];
}

/** The state at the start, and after each action. */
export function trace(mode: string, seed: string | number, log: string, rules = 1, lang?: string): State[] {
  return jsonLines(["replay", "--trace", ...gameFlags(mode, seed, rules, lang), "-"], log);
}
