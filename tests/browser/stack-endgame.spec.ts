// Undo, the lamp and the lists of Stack's rules version 2.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload } from "./support/page.ts";
import { replay, trace } from "./support/program.ts";
import {
  actionsOf,
  announcer,
  button,
  choose,
  control,
  dialog,
  endCard,
  expectGame,
  headFigure,
  newestGame,
  note,
  resume,
} from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const SOLVED = newestGame("stack-easy", "solver", 1);
const WORDS = actionsOf(SOLVED.log);
const after = (words: number, more = "") => ({ ...SOLVED, log: WORDS.slice(0, words).join("") + more });
const lamp = (page: Page) => page.locator(".lamp");

test("Undo puts a word back, three times, and a double tap spends one", async ({ page }) => {
  await resume(page, after(4));
  await control(page, "Undo 3").dblclick();
  await expectGame(page, after(3));
  await expect(headFigure(page, "Combo")).toHaveText("×1");
  await expect(announcer(page)).toContainText("Word taken back.");
  await reload(page);
  await control(page, "Undo 2").click();
  await expectGame(page, after(2));
  await choose(page, "Stuck?", "Shuffle");
  await control(page, "Undo 1").click({ force: true });
  await expect(note(page)).toHaveText("Not now: an undo must follow a word, with no shuffle or swap since.");
});

test("the lamp comes on with the spread, and is no hint", async ({ page }) => {
  const tilesLeft = trace(SOLVED.mode, 1, SOLVED.log, 2).map(({ board }) => board.filter(Boolean).length);
  const spread = tilesLeft.findIndex((left) => left <= 15);
  await resume(page, after(spread - 1));
  await expect(lamp(page)).toBeHidden();
  await playLog(page, WORDS[spread - 1]);
  await expect(lamp(page)).toHaveText("Everyday words can clear these tiles.");
  await expect(announcer(page)).toContainText("Everyday words can clear these tiles.");
  await playLog(page, WORDS.slice(spread).join(""));
  await expect(endCard(page)).toContainText("Rank 1");
  await expect(lamp(page)).toBeHidden();
});

test("stranded tiles wait for an Undo, with the lamp out", async ({ page }) => {
  const games = Array.from({ length: 20 }, (_, seed) => newestGame("stack-easy", "greedy", seed));
  const stranded = games.find(({ board }) => [1, 2].includes(board.filter(Boolean).length))!;
  const words = actionsOf(stranded.log).slice(0, -1);
  await resume(page, { ...stranded, log: words.join("") });
  await expect(board(page)).toHaveAttribute("data-status", "playing");
  await expect(lamp(page)).toHaveText("Everyday words cannot clear these tiles.");
  await expect(note(page)).toContainText("Undo your last one, or give up.");
  await choose(page, "Stuck?", "Swap");
  await expect(note(page)).toContainText("Too few tiles are left");
  await control(page, "Undo").tap();
  await expectGame(page, { ...stranded, log: words.slice(0, -1).join("") });
});

test("my words and the letters left are a tap away on a phone, and beside the pile on a desktop", async ({ page }) => {
  const { board: faces, score } = replay(SOLVED.mode, 1, after(2).log, 2);
  const letters = faces.filter(Boolean).map((face) => face.toUpperCase());
  const copiesOf = (letter: string) => letters.filter((other) => other === letter).length;
  const counts = [...new Set(letters)].sort().map((letter) => `${letter} ×${copiesOf(letter)}`);
  await resume(page, after(2));
  await page.getByRole("button", { name: "My words" }).tap();
  await expect(dialog(page).locator(".letters-left li")).toHaveText(counts);
  const scores = await dialog(page).locator(".words-so-far li > :last-child").allTextContents();
  expect([scores.length, Number(scores[0]) + Number(scores[1])]).toEqual([2, score]);
  await button(dialog(page), "Close").tap();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.locator(".words-so-far li").last()).toBeInViewport();
  await expect(page.getByRole("button", { name: "My words" })).toBeHidden();
});

test("a long word shrinks, and never breaks", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await resume(page, after(0));
  const free = await board(page).locator("[data-tile]:not([aria-disabled])").allTextContents();
  await page.keyboard.type(free.slice(0, 15).join(""));
  const word = page.locator(".picked-word .fitted-word");
  await expect(word).toHaveText(/^\w{15}$/);
  const fit = await word.evaluate((word) => {
    const [[line, ...more], well] = [word.getClientRects(), word.closest(".picked-well")!.getBoundingClientRect()];
    return { lines: 1 + more.length, isInside: line.left >= well.left && line.right <= well.right };
  });
  expect(fit).toEqual({ lines: 1, isInside: true });
});
