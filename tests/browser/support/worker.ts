// Gives jobs to the built worker directly, with no app around it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST, newestRules } from "./program.ts";
import type { StaticHost } from "./static-host.ts";
import type { Game } from "./stored.ts";

export interface GameRecord {
  rules?: number;
  mode: string;
  seed: string;
  log: string;
}

export type Job =
  | "Selftest"
  | "Samples"
  | { Hint: GameRecord }
  | { Review: GameRecord }
  | { BestLine: GameRecord }
  | { Pars: GameRecord[] };

/** A job's last reply, and the time until it came. */
export interface Ending {
  Checks?: { group: string; name: string; failure: string | null }[];
  Samples?: GameRecord[];
  Hint?: string;
  Remarks?: unknown[];
  BestLine?: { line: GameRecord; is_proved: boolean };
  Failed?: string;
  ms: number;
}

export function builtFile(pattern: RegExp): string {
  const name = readdirSync(join(DIST, "static")).find((name) => pattern.test(name));
  if (!name) throw new Error(`${DIST} has no file like ${pattern}`);
  return `static/${name}`;
}

/** Runs the jobs in turn, each in a new worker as the app does, or all in one that is `kept`. */
export async function runJobs(
  page: Page,
  host: StaticHost,
  jobs: Job[],
  { kept = false, withDictionary = false } = {},
): Promise<Ending[]> {
  const script = host.url + builtFile(/^worker-\w+\.js$/);
  const words = withDictionary ? readFileSync(join(DIST, builtFile(/^dictionary-\w+\.txt$/)), "base64") : "";
  const blank = `${host.url}blank`;
  const body = '<link rel="icon" href="data:,">';
  await page.route(blank, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(blank);
  await page.unroute(blank);
  return page.evaluate(
    async ({ script, words, jobs, kept }) => {
      const dictionary = words ? Uint8Array.from(atob(words), (byte) => byte.charCodeAt(0)) : undefined;
      const endings: Ending[] = [];
      let worker: Worker | undefined;
      for (const job of jobs) {
        const start = performance.now();
        const current = kept && worker ? worker : new Worker(script);
        worker = current;
        const ending = new Promise<Ending>((resolve, reject) => {
          current.onerror = ({ message }) => reject(new Error(message));
          current.onmessage = ({ data }) => {
            const reply = JSON.parse(data);
            if (!("Progress" in reply || "Chart" in reply || "Moments" in reply)) resolve({ ...reply, ms: performance.now() - start });
          };
        });
        current.postMessage({ job: JSON.stringify(job), dictionary });
        endings.push(await ending);
        if (!kept) current.terminate();
      }
      return endings;
    },
    { script, words, jobs, kept },
  );
}

/** The best line, for a game that a test must win and no bot can be relied on to. */
export async function bestGame(page: Page, host: StaticHost, mode: string, seed: number): Promise<Game> {
  const start = { rules: newestRules(mode), mode, seed: `${seed}`, log: "" };
  const [{ BestLine: best, Failed: reason }] = await runJobs(page, host, [{ BestLine: start }]);
  if (!best) throw new Error(reason);
  return best.line;
}
