// What must not grow as a game, or a visit, goes on.

import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import { expectBoard, open, playLog, reload, SLIDE_KEYS, storeBeforeStart, untilPlayable } from "../support/page.ts";
import { replay, ROOT } from "../support/program.ts";
import { median, metrics, msPerMove, processorMeter, RUNS } from "./measure.ts";

const { mode, seed, log } = JSON.parse(readFileSync(`${ROOT}/benches/longest-merge.json`, "utf8"));

/** Opens the long game as the player's own, `moves` moves in. */
async function resumeAt(page: Page, moves: number) {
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
function slideQuickly(page: Page, slides: string) {
  const keys = [...slides].map((slide) => SLIDE_KEYS[slide]);
  return page.evaluate(async (keys) => {
    for (const [index, key] of keys.entries()) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      await new Promise((resolve) => (index % 8 ? queueMicrotask(() => resolve(0)) : requestAnimationFrame(resolve)));
    }
  }, keys);
}

async function footprint(page: Page, devtools: CDPSession) {
  await page.waitForTimeout(3000);
  await devtools.send("HeapProfiler.collectGarbage");
  const { Nodes, JSEventListeners, JSHeapUsedSize } = await metrics(devtools);
  const wasmBytes = await page.evaluate<number>("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  return {
    nodes: Nodes,
    listeners: JSEventListeners,
    "script heap, KB": Math.round(JSHeapUsedSize / 1000),
    "wasm memory, KB": Math.round(wasmBytes / 1000),
  };
}

test("a move, early and late in a game", async ({ newPlayer }) => {
  const times: Record<number, number[]> = { 20: [], 20_000: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const moves of [20, 20_000]) {
      const page = await newPlayer();
      await resumeAt(page, moves);
      times[moves].push(await msPerMove(page, await processorMeter(page), log.slice(moves, moves + 20)));
      await page.close();
    }
  }
  for (const [moves, ms] of Object.entries(times))
    console.log(`Processor time for a move, from move ${moves}: ${median(ms).toFixed(1)} ms`);
});

test("loading a long game, at full speed", async ({ newPlayer }) => {
  for (const moves of [20, log.length]) {
    const page = await newPlayer({ serviceWorkers: "allow" });
    await resumeAt(page, moves);
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.reload();
      times.push(await untilPlayable(page));
    }
    console.log(`Reload until playable, ${moves} moves in: ${median(times).toFixed(0)} ms`);
    await page.close();
  }
});

test("memory, over twice 5,000 moves and then 200 changes of screen", async ({ page }) => {
  await resumeAt(page, 20);
  const devtools = await processorMeter(page);
  const tour = async (changes: number) => {
    for (let change = 0; change < changes; change++) {
      const name = ["Modes", "Stats", "How to play", "Settings", "Play"][change % 5];
      const link = page.getByRole("navigation").getByRole("link", { name, exact: true });
      await link.click();
      await link.and(page.locator("[aria-current]")).waitFor();
    }
  };
  await slideQuickly(page, log.slice(20, 200));
  await tour(5);
  const footprints: Record<string, object> = { Start: await footprint(page, devtools) };
  // Wasm memory never shrinks, so it takes a second stretch to tell a leak from the first one's peak.
  for (const moves of [5000, 10_000]) {
    await slideQuickly(page, log.slice(moves - 4800, moves + 200));
    await expectBoard(page, replay(mode, seed, log.slice(0, moves + 200)));
    footprints[`After ${moves} moves`] = await footprint(page, devtools);
  }
  await tour(200);
  console.table({ ...footprints, "After the screens": await footprint(page, devtools) });
});

test("an idle game", async ({ page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    const counter = Object.assign(window, { framesRequested: 0 });
    window.requestAnimationFrame = (callback) => (counter.framesRequested++, request(callback));
  });
  await resumeAt(page, 20_000);
  const devtools = await processorMeter(page);
  const sample = async () => ({
    frames: await page.evaluate<number>("framesRequested"),
    seconds: (await metrics(devtools)).TaskDuration,
  });
  await page.waitForTimeout(3000);
  const before = await sample();
  await page.waitForTimeout(10_000);
  const after = await sample();
  console.log(
    `Ten idle seconds: ${after.frames - before.frames} frames requested, ${((after.seconds - before.seconds) * 1000).toFixed(0)} ms of processor time`,
  );
});
