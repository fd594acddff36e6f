import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { playLog } from "./support/page.ts";
import { trace } from "./support/program.ts";
import { savedLog } from "./support/stored.ts";
import { announcer, centreOf, control, newestGame, resume } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const GAME = newestGame("word-practice", "greedy", 1);
const STATES = trace(GAME.mode, GAME.seed, GAME.log, GAME.rules);
const afterGuesses = (count: number) => STATES.findIndex(({ guesses }) => guesses?.length === count);
const rack = (page: Page) => page.getByRole("button", { name: /^Rack: / });

test("the rack and the next letter follow the engine, and a tap mixes the rack and logs nothing", async ({ page }) => {
  const letters = `${STATES[0].rack}`.toUpperCase();
  const log = GAME.log.slice(0, afterGuesses(1));
  await resume(page, { ...GAME, log: "" });
  await expect(rack(page)).toHaveText(letters);
  for (const [turn, action] of [...log].entries()) {
    await expect(page.locator(".next-letter .face")).toHaveText(`${STATES[turn].next}`);
    await playLog(page, action);
    await expect(announcer(page)).toContainText(`Next: ${STATES[turn + 1].next?.toUpperCase()}.`);
  }
  const decoys = [...new Set(GAME.guesses?.[0].word)].filter((letter) => !GAME.answer?.includes(letter));
  await expect(rack(page).locator(".is-out")).toHaveText(decoys.sort().map((letter) => letter.toUpperCase()));
  await expect(rack(page).locator(".is-placed")).toHaveCount(GAME.guesses?.[0].marks.match(/G/g)?.length ?? 0);

  await expect(async () => {
    await rack(page).tap();
    await expect(rack(page)).not.toHaveText(letters, { timeout: 200 });
  }).toPass();
  expect([...`${await rack(page).textContent()}`].sort().join("")).toBe(letters);
  expect(await savedLog(page, "game:word-practice")).toBe(log);
});

test("past guesses line up with the bar, and the pad is a cross where there is room", async ({ page }) => {
  await resume(page, { ...GAME, log: GAME.log.slice(0, afterGuesses(3)) });
  const columns = (row: string) =>
    page.locator(`${row} .slot`).evaluateAll((slots) =>
      slots.map((slot) => slot.getBoundingClientRect()).map(({ left, right }) => (left + right) / 2),
    );
  for (const [width, height, isCross] of [
    [320, 568, false],
    [390, 844, true],
    [1280, 800, true],
  ] as const) {
    await page.setViewportSize({ width, height });
    const bar = (await columns(".guess-bar")).map((x) => expect.closeTo(x, 0));
    expect(await columns(".past-guesses"), `at ${width}`).toEqual([...bar, ...bar, ...bar]);
    const [left, up, down] = await Promise.all(["left", "up", "down"].map((way) => centreOf(control(page, `Slide ${way}`))));
    expect(up.x === down.x && up.y < left.y && left.y < down.y, `a cross at ${width}`).toBe(isCross);
  }
});
