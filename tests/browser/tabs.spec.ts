import type { Page } from "@playwright/test";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectBoard, open, playLog } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { RETURNING, savedGame, savedLog } from "./support/stored.ts";
import { botGame, dailyFigure, NO_POSTS } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const DAY = 100;
const UNPOSTED = { ...RETURNING, ...NO_POSTS };
const merge = botGame("merge-classic", "greedy", 1);
const upTo = (moves: number) => ({ ...merge, log: merge.log.slice(0, moves) });
const boardAfter = (log: string) => replay(merge.mode, merge.seed, log);

/** A second tab. One that is `asleep` hears nothing of the first, like a tab that a phone has frozen. */
async function secondTab(page: Page, { asleep }: { asleep: boolean }, address = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  if (asleep) await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(tab, address);
  return tab;
}

/** Waits until a write has reached the tab's own process. */
const untilStored = (tab: Page, key: string, log: string) => expect.poll(() => savedLog(tab, key)).toBe(log);

test("Storage: a second tab follows the game, the history and the settings as they change", async ({ page }) => {
  await startOn(page, DAY, { ...UNPOSTED, ...savedGame(upTo(10)) }, "#/play?mode=merge-classic");
  const tab = await secondTab(page, { asleep: false });
  await playLog(page, merge.log.slice(10, 15));
  await expectBoard(tab, boardAfter(upTo(15).log));

  await go(tab, "stats");
  await endGame(page, botGame("word-daily", "greedy", DAY));
  await expect(dailyFigure(tab, "Streak")).toHaveText("1");
  await go(page, "settings");
  await page.getByLabel("Raku").check();
  await expect(tab.locator("html")).toHaveAttribute("data-theme", "raku");
});

test("Storage: a stale tab catches up before it moves, so no move is lost and no undo is free", async ({ page }) => {
  await startOn(page, DAY, { ...UNPOSTED, ...savedGame(upTo(10)) }, "#/play?mode=merge-classic");
  const stale = await secondTab(page, { asleep: true });
  const first = `${merge.log.slice(10, 20)}Z`;
  await playLog(page, first);
  await untilStored(stale, "game:merge-classic", upTo(10).log + first);
  await expectBoard(stale, boardAfter(upTo(10).log));

  await playLog(stale, merge.log[19]);
  const log = upTo(10).log + first + merge.log[19];
  await expectBoard(stale, boardAfter(log));
  await expectBoard(page, boardAfter(log));
  expect(await savedLog(stale, "game:merge-classic")).toBe(log);
  const undo = (tab: Page) => tab.getByRole("button", { name: /^Undo/ }).innerText();
  expect(await undo(stale)).toBe(await undo(page));
});
