import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload } from "./support/page.ts";
import { noonOf, savedGame, storedUnder } from "./support/stored.ts";
import {
  arrive,
  botGame,
  button,
  endCard,
  expectDailyStats,
  expectGame,
  figure,
  goTo,
  headFigure,
  link,
  newestGame,
  NO_POSTS,
  note,
  resume,
  resumeBefore,
  title,
} from "./support/table.ts";

const DAY = 104;
const win = (day: number) => newestGame("word-daily", "thinker", day);
const begun = (day: number) => ({ ...win(day), log: win(day).log.slice(0, 3) });
const untouched = (day: number) => ({ mode: "word-daily", rules: 3, seed: day, log: "" });
const minuteToMidnight = (day: number) => new Date(Date.UTC(2026, 0, day, 23, 59));

test.use({ reducedMotion: "reduce" });

test.describe("in New York, as the clocks go forward", () => {
  test.use({ timezoneId: "America/New_York" });

  test("Days: noon on 13, 14 and 15 March 2027 gives three consecutive puzzles", async ({ page }) => {
    const noons = { 437: "2027-03-13T12:00-05:00", 438: "2027-03-14T12:00-04:00", 439: "2027-03-15T12:00-04:00" };
    for (const [day, noon] of Object.entries(noons)) {
      await page.clock.setFixedTime(noon);
      await page.goto("play");
      await expect(board(page)).toHaveAttribute("data-seed", day);
    }
  });

  test("Days: at 00:00 on the 14th the countdown reads 23 hours", async ({ page }) => {
    await page.clock.setFixedTime("2027-03-14T00:00-05:00");
    await resume(page, botGame("word-daily", "greedy", 438));
    await expect(endCard(page)).toContainText("Next Daily in 23:00:00");
  });
});

test("Days: the same date in two distant time zones gives the same puzzle", async ({ newPlayer, server }) => {
  const moments = { "Pacific/Kiritimati": "2026-04-14T00:30+14:00", "Pacific/Pago_Pago": "2026-04-14T23:30-11:00" };
  for (const [timezoneId, moment] of Object.entries(moments)) {
    const page = await newPlayer({ timezoneId });
    await page.clock.setFixedTime(moment);
    await page.goto(`${server.url}play`);
    await expect(title(page)).toHaveText(`Word Daily ${DAY}`);
    await expectGame(page, untouched(DAY));
  }
});

test("Days: a game begun at 23:59 and won at 00:01 credits the earlier day, and offers the new", async ({ page }) => {
  const { log } = win(DAY);
  await page.clock.install({ time: noonOf(DAY) });
  await resume(page, untouched(DAY), NO_POSTS);
  await page.clock.pauseAt(minuteToMidnight(DAY));
  await playLog(page, log.slice(0, 4));
  await page.clock.fastForward("02:00");
  await page.clock.resume();
  await expect(link(note(page), "Play today’s Daily")).toBeVisible();
  await playLog(page, log.slice(4));
  await expect(figure(endCard(page), "Streak")).toHaveText("1");
  expect(await storedUnder(page, "daily:")).toMatchObject({ [`daily:${DAY}`]: { status: "won", day: DAY } });
  await link(endCard(page), "Play the new Daily").click();
  await expect(title(page)).toHaveText(`Word Daily ${DAY + 1}`);
  await expectGame(page, untouched(DAY + 1));
  await expect(page.getByText("unranked")).toBeHidden();
});

test("Days: a tab left open overnight offers the new Daily with no reload", async ({ page }) => {
  await page.clock.install({ time: noonOf(DAY) });
  await resume(page, win(DAY));
  await page.clock.fastForward("20:00:00");
  await link(endCard(page), "Play the new Daily").click();
  await expect(title(page)).toHaveText(`Word Daily ${DAY + 1}`);
  // One that has not been touched is simply replaced.
  await page.clock.fastForward("24:00:00");
  await expect(title(page)).toHaveText(`Word Daily ${DAY + 2}`);
  await expectGame(page, untouched(DAY + 2));
  // Phones reload a tab that has slept.
  await reload(page);
  await expect(title(page)).toHaveText(`Word Daily ${DAY + 2}`);
});

test("yesterday's unfinished Daily can be given up for today's, and then counts as lost", async ({ page }) => {
  await page.clock.setFixedTime(noonOf(DAY + 1));
  await resume(page, begun(DAY));
  await link(note(page), "Play today’s Daily").click();
  await expectGame(page, untouched(DAY + 1));
  await playLog(page, begun(DAY + 1).log);
  await reload(page);
  await expectGame(page, begun(DAY + 1));
  await expectDailyStats(page, { Played: 1, Streak: 0 });
});

test("Days: a clock before puzzle 1 gets a note, Practice works and nothing stored is harmed", async ({ page }) => {
  await page.clock.setFixedTime("2025-12-31T12:00Z");
  await arrive(page, "play", savedGame(win(DAY)));
  const saved = await storedUnder(page, "daily:");
  await expect(title(page)).toHaveText("Check your clock");
  await expect(page.getByText("before the first Daily")).toBeVisible();
  await button(page, "Practice").click();
  await expect(title(page)).toHaveText("Word Practice");
  await playLog(page, "LURD");
  await expect(headFigure(page, "Moves")).toHaveText(/^[1-4]$/);
  await page.clock.setFixedTime(noonOf(DAY));
  await reload(page);
  await expectDailyStats(page, { Played: 1, Streak: 1 });
  expect(await storedUnder(page, "daily:")).toEqual(saved);
});

test("Days: after a win on a clock that was a day fast, today can be played and the streak holds", async ({ page }) => {
  await page.clock.setFixedTime(noonOf(DAY));
  await arrive(page, "stats", { ...NO_POSTS, ...savedGame(win(DAY - 2)), ...savedGame(win(DAY - 1)), ...savedGame(win(DAY + 1)) });
  await expectDailyStats(page, { Streak: 2 });
  await goTo(page, "Play");
  await link(page, "Play Word").click();
  await expectGame(page, untouched(DAY));
  await playLog(page, win(DAY).log);
  await expect(figure(endCard(page), "Streak")).toHaveText("4");
});

test("Days: a day whose third Daily is finished after midnight can be shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(Date.UTC(2026, 0, DAY + 1, 0, 1)));
  const others = { ...savedGame(newestGame("merge-daily", "greedy", DAY)), ...savedGame(newestGame("stack-daily", "solver", DAY)) };
  await playLog(page, await resumeBefore(page, win(DAY), 1, { ...NO_POSTS, ...others }));
  await button(endCard(page), "Share the day").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(new RegExp(`^Wordkiln ${DAY}\\n\\S+ Word .*Merge .*Stack `, "s"));
  await goTo(page, "Play");
  await expect(button(page, "Share yesterday")).toBeVisible();
});
