import { expect, test } from "./support/fixtures.ts";
import { expectSelftestToPass } from "./support/games.ts";
import { playLog } from "./support/page.ts";
import { noonOf, savedLog, storedUnder } from "./support/stored.ts";
import { botGame, expectGame, link, resume, title } from "./support/table.ts";

const MERGE = botGame("merge-classic", "greedy", 1);
const OWN = { ...MERGE, log: MERGE.log.slice(0, 20) };

const BAD_LINKS = {
  "mode=chess": "the mode is unknown",
  "mode=%3Cimg%20src%3Dx%3E": "the mode is unknown",
  "seed=7": "it has a seed but no mode",
  "mode=merge-classic&seed=": "the seed must be a whole number",
  "mode=merge-classic&seed=-1": "the seed must be a whole number",
  "mode=stack-easy&seed=18446744073709551616": "the seed must be a whole number",
  "mode=merge-classic&seed=7&rules=99": "rules version 99 is unknown",
  "mode=word-daily&seed=0": "puzzles count from 1",
  "mode=word-daily&seed=105": "a day that has not come yet",
  "mode=word-daily&seed=18446744073709551615": "a day that has not come yet",
  [`mode=merge-classic&seed=${"7".repeat(300_000)}`]: "it is longer than 260 KB",
};

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.setFixedTime(noonOf(104)));

test("a bad link names its fault, and changes nothing stored", async ({ page }) => {
  await resume(page, OWN);
  const before = await storedUnder(page, "");
  for (const [query, fault] of Object.entries(BAD_LINKS)) {
    await page.evaluate((query) => (location.hash = `#/play?${query}`), query);
    await expect(page.getByRole("main"), query.slice(0, 60)).toContainText(fault);
    await page.goBack();
    await expectGame(page, OWN);
  }
  expect(await storedUnder(page, "")).toEqual(before);
  await page.goto("play?mode=chess");
  await link(page, "Play the Daily").click();
  await expect(title(page)).toHaveText("Word Daily 104");
  await page.goto("#/cellar");
  await expect(title(page)).toHaveText("Nothing on this shelf");
});

test("a link with a seed opens that very game, unranked and beside the player's own", async ({ page }) => {
  const linked = { mode: "merge-classic", seed: "18446744073709551615", log: "" };
  await resume(page, OWN);
  await page.goto(`#/play?mode=merge-classic&seed=${linked.seed}`);
  await expectGame(page, linked);
  await expect(page.getByText("From a link · unranked")).toBeVisible();
  await playLog(page, "LURD");
  expect(await savedLog(page, `link:merge-classic:${linked.seed}`)).toMatch(/^[LURD]+$/);
  await page.goto("#/play?mode=merge-classic");
  await expectGame(page, OWN);
});

test("Selftest lists its checks in the page, the golden records among them", async ({ page, server }) => {
  await expectSelftestToPass(page, server.url);
  await expect(page.getByRole("heading", { name: "Golden replays" })).toBeVisible();
  expect(await page.getByText("pass", { exact: true }).count()).toBeGreaterThanOrEqual(40);
  await expect(page.getByText("fail", { exact: true })).toHaveCount(0);
});
