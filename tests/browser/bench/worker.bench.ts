// Times each of the worker's jobs, from the page's message to the last reply.

import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { botGames, DIST, newestRules, replay } from "../support/program.ts";
import { StaticHost } from "../support/static-host.ts";
import { builtFile, type GameRecord, type Job, runJobs } from "../support/worker.ts";
import { median, RUNS } from "./measure.ts";

function played(mode: string, bot: string, seed: number): GameRecord {
  return { mode, seed: `${seed}`, log: botGames(mode, bot, seed)[0].log };
}

/** Hints at even steps through a game. */
function hints(game: GameRecord, count: number): Job[] {
  const logAt = (step: number) => game.log.slice(0, Math.floor((step * game.log.length) / count));
  return Array.from({ length: count }, (_, step) => ({ Hint: { ...game, log: logAt(step) } }));
}

test("the worker's jobs", async ({ page }) => {
  const host = new StaticHost();
  await host.start();
  const table: Record<string, Record<string, number>> = {};
  const time = async (name: string, jobs: Job[], options = {}, warmUps = 0) => {
    const endings = await runJobs(page, host, [...jobs.slice(0, warmUps), ...jobs], options);
    expect(endings.filter(({ Failed }) => Failed)).toEqual([]);
    const times = endings.slice(warmUps).map(({ ms }) => Number(ms.toFixed(1)));
    table[name] = { jobs: jobs.length, "median, ms": median(times), "slowest, ms": Math.max(...times) };
    return endings;
  };
  const again = (job: Job) => Array<Job>(RUNS).fill(job);

  const classic = played("merge-classic", "coach", 5);
  const big = played("merge-big", "greedy", 1);
  await time("Coach, Classic, running worker", hints(classic, 500), { kept: true }, 10);
  await time("Coach, Big board, running worker", hints(big, 500), { kept: true }, 10);
  await time("Hint, Classic", hints(classic, 50));
  const year = (mode: string) =>
    Array.from({ length: 365 }, (_, day) => ({ rules: newestRules(mode), mode, seed: `${day + 1}`, log: "" }));
  await time("Par, Word Dailies 1 to 365", year("word-daily").map((daily) => ({ Pars: [daily] })));
  const bestLines = (mode: string): Job[] => year(mode).map((daily) => ({ BestLine: daily }));
  const pars = [
    ...(await time("Perfect, Word Dailies 1 to 365", bestLines("word-daily"))),
    ...(await time("Perfect, Merge Dailies 1 to 365", bestLines("merge-daily"))),
  ];
  await time("Review, Word", again({ Review: played("word-daily", "greedy", 1) }));
  await time("Review, Merge Daily", again({ Review: played("merge-daily", "greedy", 1) }));
  await time(`Review, Classic, ${classic.log.length} moves`, again({ Review: classic }));
  await time(`Review, Big board, ${big.log.length} moves`, again({ Review: big }));
  await time("Review, Stack", again({ Review: played("stack-normal", "solver", 1) }), { withDictionary: true });
  await time("Samples", again("Samples"), { withDictionary: true });
  await time("Selftest", again("Selftest"), { withDictionary: true });
  await host.stop();

  console.table(table);
  const lines = pars.flatMap(({ BestLine }) => (BestLine ? [BestLine] : []));
  const won = lines.filter(({ line: { mode, seed, log, rules } }) => replay(mode, seed, log, rules).status === "won");
  const proved = lines.filter(({ is_proved }) => is_proved);
  console.log(`Perfect: ${won.length} lines replay to a win, and ${proved.length} are proved`);
  const bytes = statSync(join(DIST, builtFile(/^worker-\w+\.wasm\.br$/))).size;
  console.log(`The worker's wasm: ${Math.round(bytes / 1000)} KB after Brotli`);
});
