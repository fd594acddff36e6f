import { expect, test } from "./support/fixtures.ts";
import { botGames, replay } from "./support/program.ts";
import { runJobs } from "./support/worker.ts";

test("the wasm passes every check, the golden records among them", async ({ page, host }) => {
  const [{ Checks: checks = [] }] = await runJobs(page, host, ["Selftest"], { withDictionary: true });
  expect(checks.filter(({ failure }) => failure)).toEqual([]);
  expect(checks.length).toBeGreaterThanOrEqual(40);
  expect(checks.map(({ group }) => group)).toContain("Golden replays");
});

test("the coach advises in the browser what it plays natively", async ({ page, host }) => {
  const [{ seed, log }] = botGames("merge-speed", "coach", 1);
  const jobs = [...log].map((_, moves) => ({ Hint: { mode: "merge-speed", seed, log: log.slice(0, moves) } }));
  const endings = await runJobs(page, host, jobs, { kept: true });
  expect(endings.map(({ Hint }) => Hint).join("")).toBe(log);
});

test("a best line found in the browser wins natively, on the first guess", async ({ page, host }) => {
  const [{ BestLine: best }] = await runJobs(page, host, [{ BestLine: { mode: "word-daily", seed: "359", log: "" } }]);
  expect(replay("word-daily", 359, best?.line.log ?? "")).toMatchObject({ status: "won", guesses: [{ marks: "GGGGG" }] });
});
