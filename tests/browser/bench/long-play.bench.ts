// What must not grow as a game, or a visit, goes on.

import type { CDPSession, Page } from "@playwright/test";
import { go } from "../support/device.ts";
import { test } from "../support/fixtures.ts";
import { LONGEST, resumeAt, slideQuickly, wasmBytes } from "../support/long-game.ts";
import { expectBoard, untilPlayable } from "../support/page.ts";
import { replay } from "../support/program.ts";
import { median, metrics, msPerMove, processorMeter, RUNS, UNHURRIED_MS } from "./measure.ts";

const { mode, seed, log } = LONGEST;

async function footprint(page: Page, devtools: CDPSession) {
  await page.waitForTimeout(3000);
  await devtools.send("HeapProfiler.collectGarbage");
  const { Nodes, JSEventListeners, JSHeapUsedSize } = await metrics(devtools);
  return {
    nodes: Nodes,
    listeners: JSEventListeners,
    "script heap, KB": Math.round(JSHeapUsedSize / 1000),
    "wasm memory, KB": Math.round((await wasmBytes(page)) / 1000),
  };
}

test("a move, early and late in a game", async ({ newPlayer }) => {
  const times: Record<number, number[]> = { 20: [], 20_000: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const moves of [20, 20_000]) {
      const page = await newPlayer();
      await resumeAt(page, moves);
      const [meter, slides] = [await processorMeter(page), log.slice(moves, moves + 20)];
      await page.waitForTimeout(1000);
      times[moves].push(await msPerMove(page, meter, slides, UNHURRIED_MS));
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
      if (name === "Play") await go(page, "play");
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
