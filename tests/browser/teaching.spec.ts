// What the screen tells a player who skips the guided game.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { playLog } from "./support/page.ts";
import { noonOf, stored } from "./support/stored.ts";
import { botGame, choose, link, newestGame, note, resume } from "./support/table.ts";

/** GRUFF, with the decoys H and S. The first guess is HSUFF. */
const DAY = 359;
const { log } = botGame("word-daily", "greedy", DAY);
const commits = [...log.matchAll(/[0-9a-f]/g)].map(({ index }) => index);

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

async function expectNoteOn(page: Page, text: string): Promise<void> {
  await expect(note(page)).toContainText(text);
  expect(await note(page).evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  expect(await note(page).evaluate((line) => line.scrollHeight), "three lines at most").toBeLessThanOrEqual(50);
}

test("the note teaches the rack, and then the order of the letters", async ({ page }) => {
  const game = newestGame("word-daily", "greedy", DAY);
  const firstCommit = game.log.search(/[0-9a-f]/);
  await page.clock.setFixedTime(noonOf(DAY));
  await resume(page, { ...game, log: "" });
  await page.evaluate(() => document.fonts.ready);
  await expectNoteOn(page, "Five of the top letters make a word. Eight letters, four guesses, and a post in the way.");
  await expectNoteOn(page, "Swipe to merge two alike into a blue tile.");
  await playLog(page, game.log.slice(0, firstCommit));
  await expectNoteOn(page, "Tap blue tiles in your word’s order");
  await playLog(page, game.log[firstCommit]);
  await expect(note(page).locator("p"), "news leaves the instruction in its place").toHaveText([/ dot: /, /^(Tap|Swipe) /]);
});

test("under version 1, each step of a first guess is explained, in a note that fits", async ({ page }) => {
  let played = 0;
  const playTo = (end: number) => playLog(page, log.slice(played, (played = end)));
  const expectNote = (text: string) => expectNoteOn(page, text);
  const caption = page.locator(".letters p");
  await page.clock.setFixedTime(noonOf(DAY));
  await resume(page, { mode: "word-daily", seed: DAY, log: "" }, stored("habits", {}));
  await page.evaluate(() => document.fonts.ready);

  await expectNote("Find the hidden word.");
  await expect(caption).toHaveText("More will turn up. The deal has 2 decoys");
  await playTo(commits[0]);
  await expectNote("A tap is final");
  await expect(caption).toHaveText(/^(More may turn up\. )?The deal has 2 decoys$/);
  await playTo(commits[0] + 1);
  await expectNote("A hollow dot: H is a decoy");
  await expect(caption).toHaveText("The deal has 2 decoys: 1 found");
  await page.locator(".guess-bar .is-filled").tap();
  await expectNote("cannot be taken back");
  await playTo(commits[1]);
  await expectNote("This guess cannot win");
  await page.keyboard.press("Backspace");
  await expectNote("cannot be taken back");
  await playTo(commits[2] + 1);
  await expectNote("A solid dot: U is in the word.");
  await expect(caption).toHaveText("Every decoy has been found");
  await playTo(commits[4] + 1);
  await expectNote("Right placeWrong placeNot needed");

  await choose(page, "Menu", "Practice");
  await expectNote("This is Practice, and your Daily is saved.");
  await expect(link(page, "Learn in 30 seconds")).toBeHidden();
});
