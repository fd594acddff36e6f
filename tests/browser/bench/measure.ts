import { writeFileSync } from "node:fs";
import { type CDPSession, expect, type Page, test } from "@playwright/test";
import { playLog } from "../support/page.ts";
import { button, dialog } from "../support/table.ts";

export const RUNS = 5;
export const PATIENCE = { timeout: 120_000 };

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Makes the page's processor four times slower, and its connection 1.6 Mbit/s with 150 ms of latency. */
export async function slowPhone(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  const bytesPerSecond = 1_600_000 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Performance.enable");
  return devtools;
}

/** Leaves the page at full speed, and counts its processor time, which other programs disturb far less than the clock. */
export async function processorMeter(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return devtools;
}

export async function metrics(devtools: CDPSession): Promise<Record<string, number>> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Longer than all that a move sets off, here or in a peer such as 2048, whose floating score lasts 600 ms. */
export const UNHURRIED_MS = 700;
export const BRISK_MS = 200;
export const RAPID_MS = 50;

/** The main thread's time for one slide and the pause after it, in ms. */
export async function msPerMove(page: Page, devtools: CDPSession, slides: string, pauseMs: number): Promise<number> {
  const before = await metrics(devtools);
  for (const slide of slides) {
    await playLog(page, slide);
    await page.waitForTimeout(pauseMs);
  }
  return (((await metrics(devtools)).TaskDuration - before.TaskDuration) * 1000) / slides.length;
}

export async function timed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** From now on the page's `longest` is its longest task, in ms. The browser reports none under 50. */
export function watchTasks(page: Page): Promise<unknown> {
  return page.evaluate(`longest = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration))))
      .observe({ type: "longtask" })`);
}

/** The longest task of some work, and of whatever it sets off in the next second. */
export async function longestTask(page: Page, work: () => Promise<void>): Promise<number> {
  await watchTasks(page);
  await work();
  await page.waitForTimeout(1000);
  return page.evaluate("longest");
}

/** From a file on disk. Playwright would decode one from memory inside the page, in a long task of its own. */
export async function importFile(page: Page, file: string, outcome = /^Imported$/): Promise<void> {
  const path = test.info().outputPath("export.json");
  writeFileSync(path, file);
  await page.getByLabel("Import a file").setInputFiles(path);
  await button(dialog(page), "Import").click(PATIENCE);
  await expect(page.getByText(outcome)).toBeVisible(PATIENCE);
}
