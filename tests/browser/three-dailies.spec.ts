// A whole morning: the three Dailies, each leading to the next.

import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, open, playLog, reload } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { type Game, noonOf, RETURNING, savedGame, stored, storedUnder } from "./support/stored.ts";
import type { StaticHost } from "./support/static-host.ts";
import {
  button,
  centreOf,
  control,
  dailyTiles,
  dialog,
  endCard,
  expectGame,
  figure,
  goTo,
  grouped,
  headFigure,
  link,
  more,
  newestGame,
  nextButton,
  NO_POSTS,
  note,
  playByKeys,
  playByTouch,
  tabTo,
  title,
} from "./support/table.ts";
import { bestGame } from "./support/worker.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const NAMES = ["Word", "Merge", "Stack"];
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const endOf = ({ mode, seed, log, rules }: Game) => replay(mode, seed, log, rules);

async function wins(page: Page, host: StaticHost, day: number): Promise<Game[]> {
  const ladder = await bestGame(page, host, "merge-daily", day);
  return [newestGame("word-daily", "planner", day), ladder, newestGame("stack-daily", "solver", day)];
}

test("a phone plays all three Dailies by touch, shares the day, and is on three boards", async ({ page, host, server }) => {
  const day = dailyNumber();
  const games = await wins(page, host, day);
  await page.clock.setFixedTime(noonOf(day));
  await open(page, "./");
  await nextButton(page).tap();
  for (const [index, game] of games.entries()) {
    await expect(title(page)).toHaveText(`${NAMES[index]} Daily ${day}`);
    await expect(board(page)).toHaveAttribute("data-rules", `${game.rules}`);
    await playByTouch(page, game.log);
    await expect(endCard(page)).toContainText("Rank 1 of 1");
    await expect(endCard(page).getByRole("heading")).toHaveText([/^(Solved|\w+ par): /, /^Perfect: /, /^On par: /][index]);
    await expect(figure(endCard(page), "Streak")).toHaveText("1");
    if (index < 2) await link(endCard(page), `Next: ${NAMES[index + 1]}`).tap();
  }
  await expect(await more(page)).toContainText("A way to clear it will be in the archive tomorrow.");
  await button(endCard(page), "Share the day").tap();
  await expect(endCard(page)).toContainText("Copied");
  const [word, merge, stack] = games.map(endOf);
  expect((await clipboard(page)).split("\n")).toEqual([
    `Wordkiln ${day}`,
    expect.stringMatching(`^(⭐|🟩) Word ${word.guesses?.length} guess(es)? · ${word.moves} moves$`),
    `⭐ Merge ${merge.moves} moves`,
    `⭐ Stack ${grouped(stack.score)} points`,
    server.url,
  ]);

  await goTo(page, "Play");
  await expect(dailyTiles(page)).toContainText([`${word.moves} moves`, `${merge.moves} moves`, `${grouped(stack.score)} points`]);
  await expect(page.locator(".shelf-foot")).toContainText("Streak 1");
  await expect(page.locator(".shelf-foot")).toContainText(/Next Daily in \d/);
  for (const [index, { mode }] of games.entries()) {
    await go(page, `leaderboard?mode=${mode}`);
    await expect(page.getByRole("heading", { name: `${NAMES[index]} Daily ${day}` })).toBeVisible();
    await expect(page.locator("tbody tr")).toHaveText([/^1Guest\d+you/]);
  }
});

test.describe("on a desktop", () => {
  test.use({ hasTouch: false, viewport: { width: 1280, height: 800 } });

  test("all three Dailies are finished by keyboard alone", async ({ page, host }) => {
    const games = await wins(page, host, 104);
    await startOn(page, 104, { ...RETURNING, ...NO_POSTS }, "play");
    for (const [index, game] of games.entries()) {
      await expectGame(page, { ...game, log: "" });
      await playByKeys(page, game);
      await expect(board(page)).toHaveAttribute("data-status", "won");
      await expect(endCard(page).getByRole("heading", { level: 2 })).toBeFocused();
      await tabTo(page, endCard(page).getByText(index < 2 ? /^Next: / : "Share the day"));
      await page.keyboard.press("Enter");
    }
    await expect.poll(() => clipboard(page)).toMatch(/^Wordkiln 104\n\S+ Word .*\n⭐ Merge .*\n⭐ Stack /);
  });
});

test("Today shows each Daily as it stands, with no scrolling, and shares those that are finished", async ({ page, server }) => {
  const [ladder, pile] = [newestGame("merge-daily", "greedy", 104), newestGame("stack-daily", "solver", 104)];
  const values = { ...savedGame({ ...ladder, log: ladder.log.slice(0, 2) }), ...savedGame(pile) };
  await page.setViewportSize({ width: 320, height: 568 });
  await startOn(page, 104, { ...values, ...savedGame(newestGame("stack-daily", "solver", 103)) }, "./");
  await expect(dailyTiles(page)).toHaveText([/^Word\s*Five tries$/, /^Merge\s*In progress$/, new RegExp(`Stack\\s*${grouped(pile.score)} points$`)]);
  await expect(page.locator(".shelf-foot")).toContainText("Streak 2");
  await expect(nextButton(page)).toHaveText("Continue Merge");
  const [last, menu] = [await nextButton(page).boundingBox(), await page.locator(".menu").boundingBox()];
  expect(last && menu && last.y + last.height <= menu.y).toBe(true);
  await expect(link(page, "Play with friends: start a group")).toBeInViewport();
  await expect(dailyTiles(page).last().locator(".fired-tile")).toHaveClass(/grade-/);
  await button(page, "Share the day").tap();
  await expect.poll(() => clipboard(page)).toBe(`Wordkiln 104\n⭐ Stack ${grouped(pile.score)} points\n${server.url}`);
});

test("the Word Daily's menu has par before the first move", async ({ page }) => {
  await startOn(page, 104, RETURNING, "play");
  await button(page, "Menu").click();
  await expect(dialog(page)).toContainText(/Par is \d guess(es)?, \d+ moves\. Guesses count first\./);
  await expect(headFigure(page, "Moves")).toHaveText("0");
});

test("the Merge Daily's ladder marks the next rung, and its pad is centred", async ({ page, host }) => {
  const par = await bestGame(page, host, "merge-daily", 104);
  await startOn(page, 104, { ...RETURNING, ...NO_POSTS }, "play?mode=merge-daily");
  const next = page.locator(".ladder li").filter({ hasText: "Next" });
  await expect(next).toHaveText("8Celadon Next");
  const [pad, middle] = [await centreOf(page.locator(".pad")), await centreOf(board(page))];
  expect(Math.abs(pad.x - middle.x)).toBeLessThan(2);
  await playLog(page, par.log.slice(0, -1));
  await expect(next).toHaveText(/^512/);
});

test("the Merge Daily shows Perfect at once, has no Undo or Hint, and allows one attempt", async ({ page, host }) => {
  const [par, lost] = [await bestGame(page, host, "merge-daily", 358), newestGame("merge-daily", "fixed", 358)];
  await startOn(page, 358, { ...RETURNING, ...NO_POSTS }, "play?mode=merge-daily");
  await expect(headFigure(page, "Perfect")).toHaveText(`${par.log.length}`);
  await expect(control(page, "Undo").or(control(page, "Hint"))).toHaveCount(0);
  await playLog(page, `${lost.log[0]}Z`);
  await expect(note(page)).toHaveText("Not now: this mode has no undo.");
  await playLog(page, lost.log.slice(1));
  await expect(endCard(page).getByRole("heading")).toHaveText("Short of the top");
  await button(endCard(page), "Copy result").click();
  await expect.poll(() => clipboard(page)).toMatch(/^Wordkiln Merge Daily 358 · not cleared\n[🟩⭐]*⬛+\n.*seed=358$/u);
  await go(page, "play?mode=merge-daily&seed=358");
  await reload(page);
  await expectGame(page, lost);
  await expect(figure(endCard(page), "Streak")).toHaveText("0");
  expect(await storedUnder(page, "par:")).toEqual({ "par:merge-daily": [[358, par.log.length]] });
});

test("another player's Daily cannot be watched before mine is finished", async ({ page }) => {
  const { log } = newestGame("stack-daily", "solver", 104);
  await startOn(page, 104, RETURNING, `#/replay?mode=stack-daily&seed=104&rules=2&log=${log}`);
  await expect(title(page)).toHaveText("No peeking");
  await link(page, "Play the Daily").click();
  await expect(title(page)).toHaveText("Stack Daily 104");
});

test("the card's verdict says when par was beaten, and never how far a win fell short", async ({ page, host }) => {
  const [quick, slow] = [await bestGame(page, host, "word-daily", 104), newestGame("word-daily", "greedy", 103)];
  await startOn(page, 104, { ...RETURNING, ...NO_POSTS }, "#/how");
  await endGame(page, quick);
  await expect(endCard(page).getByRole("heading")).toHaveText(`Under par: 1 guess, ${endOf(quick).moves} moves`);
  await expect(endCard(page).locator(".squares .slot")).toHaveCount(5);
  await endGame(page, slow, { origin: "link" });
  await expect(endCard(page)).toContainText("Par is");
  await expect(endCard(page).getByRole("heading")).toHaveText(`Solved: ${slow.guesses?.length} guesses, ${slow.moves} moves`);
});

test("Stats charts each Daily against par, keeps version 1's bests, and pages the history", async ({ page }) => {
  const row = (id: number, rules: number) => ({
    ...{ id, rules, mode: "stack-easy", origin: "own", day: 100, status: "won", score: id, moves: 9, ms: 1 },
    ...{ count: 9, hinted: false, word: "between", rarity: 62 },
  });
  const values = Object.assign(
    { ...stored("best:stack-easy", row(30, 1)), ...stored("best:stack-easy:2", row(29, 2)) },
    ...Array.from({ length: 30 }, (_, index) => stored(`row:${index + 1}`, row(index + 1, index === 29 ? 1 : 2))),
    ...[102, 103].map((day) => savedGame(newestGame("stack-daily", "solver", day))),
  );
  await startOn(page, 104, values, "#/stats");
  const panel = (name: string) => page.locator(".panel", { has: page.getByRole("heading", { name, exact: true }) });
  await expect(figure(panel("Stack Daily"), "Streak")).toHaveText("2");
  await expect(figure(panel("Merge Daily"), "Streak")).toHaveText("0");
  await expect(panel("Stack Daily").getByRole("img", { name: /^Stack Daily 10[23], .*On par$/ })).toHaveCount(2);
  await expect(panel("Bests by mode").locator("li")).toHaveText([/Rules 1.*30 points/, /^SStack EasyCleared.*29 points/]);
  await expect(panel("Stack").locator(".tier"), "BETWEEN is not rare").toHaveText("Common");
  await button(page, "Older").click();
  await button(page, "Older").click();
  await expect(page.getByText("Page 3 of 3")).toBeVisible();
  await expect(page.locator(".latest .game-result")).toHaveText([/^6 /, /^5 /, /^4 /, /^3 /, /^2 /, /^1 /]);
});
