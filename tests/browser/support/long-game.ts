// The longest ranked game, for what must not grow as a game goes on.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectBoard, open, playLog, reload, SLIDE_KEYS, storeBeforeStart } from "./page.ts";
import { replay, ROOT } from "./program.ts";
import type { Game } from "./stored.ts";

export const LONGEST: Game = JSON.parse(readFileSync(join(ROOT, "benches/longest-merge.json"), "utf8"));
const { mode, seed, log } = LONGEST;


/** Opens the long game as the player's own, `moves` moves in. */
export async function resumeAt(page: Page, moves: number) {
  const record = { rules: 1, mode, seed, log: log.slice(0, moves - 1) };
  const data = {
    id: 1,
    record,
    chunks: 0,
    origin: "own",
    day: 1,
    elapsed_ms: 0,
    kept_going: true,
    status: "playing",
    guesses: 0,
  };
  await storeBeforeStart(page, { [`wordkiln:game:${mode}`]: JSON.stringify({ v: 1, data }) });
  await open(page, `play?mode=${mode}`);
  // The app's own save then lays the log out as it would have in play.
  await playLog(page, log[moves - 1]);
  await reload(page);
  await expectBoard(page, replay(mode, seed, log.slice(0, moves)));
}

/** Sends the keys from inside the page, since a round trip for each of thousands would take minutes. */
export function slideQuickly(page: Page, slides: string) {
  const keys = [...slides].map((slide) => SLIDE_KEYS[slide]);
  return page.evaluate(async (keys) => {
    for (const [index, key] of keys.entries()) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      await new Promise((resolve) => (index % 8 ? queueMicrotask(() => resolve(0)) : requestAnimationFrame(resolve)));
    }
  }, keys);
}

export function wasmBytes(page: Page): Promise<number> {
  return page.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
}
