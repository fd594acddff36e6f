import type { CDPSession, Page } from "@playwright/test";
import { playLog } from "../support/page.ts";

export const RUNS = 5;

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
