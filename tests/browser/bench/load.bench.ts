// Loads Wordkiln, and the peer site in $PEER_SITE if there is one, turn about from the same kind of host.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { type BrowserContext, test } from "@playwright/test";
import { DIST } from "../support/program.ts";
import { untilInstalled } from "../support/release.ts";
import { StaticHost } from "../support/static-host.ts";
import { BRISK_MS, median, msPerMove, processorMeter, RAPID_MS, RUNS, slowPhone, UNHURRIED_MS } from "./measure.ts";

interface Site {
  name: string;
  folder: string;
  /** Matches once the game can be played. */
  playable: string;
  /** Where the game that is timed opens. */
  firstGame: string;
  /** Where the arrow keys slide number tiles. */
  slidingGame: string;
}

interface Timings {
  playable: Promise<number>;
  painted: number;
  shift: number;
}

const SLIDES = "LDRU".repeat(4);
const SITES: Site[] = [
  {
    name: "Wordkiln",
    folder: DIST,
    playable: "[data-board] [data-tile]",
    firstGame: "play",
    slidingGame: "#/play?mode=merge-classic",
  },
];
if (process.env.PEER_SITE) {
  SITES.push({
    name: "Peer",
    folder: process.env.PEER_SITE,
    playable: process.env.PEER_PLAYABLE || ".tile",
    firstGame: "",
    slidingGame: "",
  });
}

async function hostOf({ folder }: Site): Promise<StaticHost> {
  const host = new StaticHost();
  host.folder = folder;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (existsSync(`${file}.br`)) host.packed.set(file, readFileSync(`${file}.br`));
    // A route's page, such as play.html, is left for the host to compress, as all of the peer's files are.
    else if ((folder === DIST ? /\.html$/ : /\.(css|html|ico|js|json|svg|ttf|wasm)$/).test(name) && name !== "wordkiln.html")
      host.packed.set(file, brotliCompressSync(readFileSync(file)));
  }
  await host.start();
  return host;
}

/** Runs in the page before its own scripts. */
function watchLoad(selector: string) {
  const playable = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
  const timings: Timings = { playable, painted: NaN, shift: 0 };
  const observe = (type: string, hear: (entry: PerformanceEntry & { value?: number }) => void) =>
    new PerformanceObserver((list) => list.getEntries().forEach(hear)).observe({ type, buffered: true });
  observe("paint", ({ name, startTime }) => name === "first-contentful-paint" && (timings.painted = startTime));
  observe("layout-shift", ({ value = 0 }) => (timings.shift += value));
  Object.assign(window, { timings });
}

async function visit(context: BrowserContext, url: string) {
  const page = await context.newPage();
  const devtools = await slowPhone(page);
  await page.goto(url);
  const timings = await page.evaluate(async () => {
    const { timings } = window as unknown as { timings: Timings };
    const playable = await timings.playable;
    await document.fonts.ready;
    await new Promise((resolve) => setTimeout(resolve, 1500));
    const fetches = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const needed = fetches.filter(({ name, startTime }) => startTime < playable || /\.woff2?$/.test(name));
    const bytes = needed.reduce((sum, entry) => sum + (entry as PerformanceResourceTiming).encodedBodySize, 0);
    return { ...timings, playable, bytes };
  });
  return { page, devtools, ...timings };
}

async function measure(context: BrowserContext, site: Site, url: string): Promise<Record<string, number>> {
  await context.addInitScript(watchLoad, site.playable);
  const cold = await visit(context, url + site.firstGame);
  if (site.folder === DIST) await untilInstalled(cold.page);
  // Somebody who comes back has played a little.
  await msPerMove(cold.page, cold.devtools, SLIDES, BRISK_MS);
  await cold.page.close();
  const second = await visit(context, url + site.firstGame);
  await second.page.close();
  const sliding = await visit(context, url + site.slidingGame);
  const unhurried = await msPerMove(sliding.page, sliding.devtools, SLIDES, UNHURRIED_MS);
  const brisk = await msPerMove(sliding.page, sliding.devtools, SLIDES, BRISK_MS);
  await sliding.page.waitForTimeout(UNHURRIED_MS);
  const rapid = await msPerMove(sliding.page, sliding.devtools, SLIDES, RAPID_MS);
  await sliding.page.waitForTimeout(UNHURRIED_MS);
  await sliding.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return {
    "KB until playable, with fonts": cold.bytes / 1000,
    "Cold load until playable, ms": cold.playable,
    "First contentful paint, ms": cold.painted,
    "Layout shift": cold.shift,
    "Second visit until playable, ms": second.playable,
    "Main thread for a move, played out, ms": unhurried,
    [`The same, with ${BRISK_MS} ms between moves`]: brisk,
    [`The same, with ${RAPID_MS} ms between moves`]: rapid,
    "Processor time for a move at full speed, played out, ms": await msPerMove(
      sliding.page,
      await processorMeter(sliding.page),
      SLIDES,
      UNHURRIED_MS,
    ),
  };
}

/** Runs in the page before its own scripts. The browser reports when it has painted an element that asks for it. */
function watchToday() {
  new MutationObserver(() => {
    for (const button of document.querySelectorAll(".shelf > .button")) button.setAttribute("elementtiming", "today");
  }).observe(document, { childList: true, subtree: true });
  const todayPainted = new Promise<number>((resolve) => {
    new PerformanceObserver((list) => resolve(list.getEntries()[0].startTime)).observe({ type: "element" });
  });
  Object.assign(window, { todayPainted });
}

/** When the root first shows Today's button, which comes after its tiles. */
async function timeToday(context: BrowserContext, url: string): Promise<number> {
  await context.addInitScript(watchToday);
  const page = await context.newPage();
  await slowPhone(page);
  await page.goto(url);
  return page.evaluate("todayPainted");
}

test("loading and moving on a slow phone", async ({ browser }) => {
  const hosts = await Promise.all(SITES.map(hostOf));
  const samples: Record<string, Record<string, number[]>> = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [index, site] of SITES.entries()) {
      const context = await browser.newContext({ serviceWorkers: "allow" });
      for (const [figure, value] of Object.entries(await measure(context, site, hosts[index].url))) {
        ((samples[figure] ??= {})[site.name] ??= []).push(value);
      }
      await context.close();
      if (site.folder !== DIST) continue;
      const cold = await browser.newContext({ serviceWorkers: "allow" });
      const painted = await timeToday(cold, hosts[index].url);
      ((samples["Cold load until Today and its button are painted, ms"] ??= {})[site.name] ??= []).push(painted);
      await cold.close();
    }
  }
  await Promise.all(hosts.map((host) => host.stop()));

  const round = (value: number) => Number(value.toPrecision(3));
  const summary = (values: number[]) =>
    `${round(median(values))} (${round(Math.min(...values))} to ${round(Math.max(...values))})`;
  const row = (sites: Record<string, number[]>) =>
    Object.fromEntries(Object.entries(sites).map(([name, values]) => [name, summary(values)]));
  console.table(Object.fromEntries(Object.entries(samples).map(([figure, sites]) => [figure, row(sites)])));
});
