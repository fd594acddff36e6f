// Each game from its first action to its end card, with no pointer, as a screen reader's user hears it.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog } from "./support/page.ts";
import { trace } from "./support/program.ts";
import { savedLog } from "./support/stored.ts";
import {
  announcer,
  botGame,
  button,
  endCard,
  grouped,
  headFigure,
  playByKeys,
  resume,
  tabTo,
} from "./support/table.ts";

const SLIDES: Record<string, string> = { L: "left", U: "up", R: "right", D: "down" };

test.use({ reducedMotion: "reduce", hasTouch: false, viewport: { width: 1280, height: 800 } });

/** Collects what the live region is given, in order. */
async function transcribe(page: Page): Promise<() => Promise<string[]>> {
  await expect(announcer(page)).toHaveAttribute("aria-live", "polite");
  const said = await announcer(page).evaluateHandle((region) => {
    const said: string[] = [];
    const hear = (records: MutationRecord[]) =>
      said.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent ?? "")));
    new MutationObserver(hear).observe(region, { childList: true });
    return said;
  });
  return () => said.evaluate((said) => said.splice(0));
}

async function startAnotherFromTheCard(page: Page): Promise<void> {
  await expect(endCard(page).getByRole("heading", { level: 2 })).toBeFocused();
  await tabTo(page, button(endCard(page), "New game"));
  await page.keyboard.press("Enter");
  await expect(endCard(page)).toBeHidden();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
}

test("Word is finished by keyboard, with one announcement for each action", async ({ page }) => {
  const game = botGame("word-expert", "greedy", 1);
  const states = trace(game.mode, game.seed, game.log);
  await resume(page, { ...game, log: "" });
  const cells = states[0].board.map((face) => face.toUpperCase() || "empty");
  await expect(board(page).getByRole("cell")).toHaveText(cells);
  const said = await transcribe(page);
  const openings = [];
  for (const [turn, action] of [...game.log].entries()) {
    const letter = action in SLIDES ? "" : states[turn].board[parseInt(action, 16)];
    await (letter ? page.keyboard.press(letter.toLowerCase()) : playLog(page, action));
    openings.push(
      expect.stringMatching(letter ? `^${letter} in slot \\d, (not )?in the word\\.` : `^Slid ${SLIDES[action]}\\.`),
    );
  }
  const lines = await said();
  expect(lines).toEqual(openings);
  expect(lines.join(" ")).toMatch(/ H charged\. New \w at row \d, column \d\./);
  expect(lines.join(" ")).toContain("Q in slot 2, not in the word.");
  expect(lines.join(" ")).toContain("Guess: H present, Q absent, I correct, H present, C absent.");
  expect(lines.at(-1)).toContain("Solved in 3 guesses!");
  await startAnotherFromTheCard(page);
});

test("Merge is finished by keyboard, with one announcement for each action", async ({ page }) => {
  const game = botGame("merge-classic", "fixed", 15);
  await resume(page, { ...game, log: "" });
  const said = await transcribe(page);
  await playLog(page, `${game.log[0]}Z${game.log}`);
  const [, undone, ...lines] = await said();
  expect(undone).toBe("Move undone.");
  expect(lines).toEqual(
    [...game.log].map((slide) =>
      expect.stringMatching(`^Slid ${SLIDES[slide]}\\..* New [24] at row \\d, column \\d\\.`),
    ),
  );
  expect(lines.join(" ")).toMatch(/Made 64\..* New glaze: Cobalt\./);
  expect(lines.at(-1)).toContain(`Game over. Final score ${grouped(game.score)}.`);
  await expect(board(page).getByRole("cell")).toHaveText(game.board);
  await startAnotherFromTheCard(page);
});

test("Stack is cleared by keyboard, with each pick and word announced", async ({ page }) => {
  const game = botGame("stack-easy", "solver", 1);
  await resume(page, { ...game, log: "" });
  const said = await transcribe(page);
  await page.keyboard.type("tubz");
  for (const key of ["Backspace", "Enter", "Escape"]) await page.keyboard.press(key);
  expect(await said()).toEqual([
    "T.",
    "T U.",
    "T U B, 5 points.",
    "No free Z is left.",
    "T U.",
    "A word needs three letters or more.",
    "Nothing picked.",
  ]);
  await playByKeys(page, game);
  expect(await savedLog(page, "game:stack-easy")).toBe(game.log);
  const words = (await said()).filter((line) => line.includes("scores"));
  expect(words).toHaveLength(14);
  expect(words[0]).toBe("TUBE scores 11.");
  expect(words.join(" ")).toContain("The pile has spread out, and every tile is free.");
  expect(words.at(-1)).toBe(`ROLES scores 100. Cleared! Final score ${grouped(game.score)}.`);
  await startAnotherFromTheCard(page);
  await expect(headFigure(page, "Tiles")).toHaveText("76");
});

test("a letter is taken from a Russian, Turkish or French layout", async ({ page }) => {
  await resume(page, { mode: "stack-easy", seed: 1, log: "" });
  for (const [key, code, letter] of [["у", "KeyE", "e"], ["ı", "KeyI", "i"], ["é", "Digit2", "e"]]) {
    await page.locator("body").dispatchEvent("keydown", { key, code });
    await expect(page.locator(".picked-word")).toHaveText(letter);
    await page.keyboard.press("Escape");
    await expect(announcer(page)).toHaveText("Nothing picked.");
  }
});
