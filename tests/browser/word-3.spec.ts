// Word's third rules: posts, jams, Give up and the firing.

import { endGame, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload } from "./support/page.ts";
import { trace } from "./support/program.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import { announcer, button, choose, dialog, endCard, expectGame, figure, headFigure, newestGame, NO_POSTS, note } from "./support/table.ts";

/** A Thursday whose planner's game jams, and a Sunday. */
const [JAM_DAY, SUNDAY] = [8, 11];
const UNPOSTED = { ...RETURNING, ...NO_POSTS };

test.describe("with no motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("Sunday has its name, its line and two posts, which a screen reader finds and a tap does not take", async ({ page }) => {
    await startOn(page, SUNDAY, UNPOSTED, "play");
    await expectGame(page, { mode: "word-daily", seed: SUNDAY, rules: 3, log: "" });
    await expect(page.locator(".play-tag")).toHaveText("Two posts");
    await expect(note(page)).toContainText("Two posts stand on the board.");
    await expect(board(page).getByRole("cell", { name: "post" })).toHaveCount(2);
    await expect(page.getByRole("navigation", { name: "Main" }), "a game has the phone to itself").toBeHidden();
    await board(page).locator('[data-face="#"]').first().tap();
    await expect(note(page)).toContainText("a post is not a tile");
  });

  test("a jam is warned of, and costs three moves", async ({ page }) => {
    const game = newestGame("word-daily", "planner", JAM_DAY);
    const states = trace(game.mode, game.seed, game.log, 3);
    const jam = states.findIndex(({ moves }, index) => moves === states[index - 1]?.moves + 4) - 1;
    await startOn(page, JAM_DAY, { ...UNPOSTED, ...savedGame({ ...game, log: game.log.slice(0, jam) }) }, "play");
    await expect(note(page)).toContainText("The board is nearly full. If nothing can slide, it jams, for 3 moves.");
    await playLog(page, game.log[jam]);
    await expect(headFigure(page, "Moves")).toHaveText(`${states[jam].moves + 4}`);
    for (const line of [note(page), announcer(page)]) await expect(line).toContainText("The reshuffle cost 3 moves.");
  });

  test("Give up asks first, and then shows the word and ends the streak", async ({ page }) => {
    const [yesterday, { answer }] = [SUNDAY - 1, SUNDAY].map((day) => newestGame("word-daily", "planner", day));
    await startOn(page, SUNDAY, { ...UNPOSTED, ...savedGame(yesterday) }, "play");
    await choose(page, "Menu", "Give up");
    await expect(dialog(page)).toContainText("a loss ends your streak");
    await page.keyboard.press("Enter");
    await expect(button(page, "Menu")).toBeFocused();
    await expect(board(page)).toHaveAttribute("data-status", "playing");
    await choose(page, "Menu", "Give up");
    await button(dialog(page), "Give up").click();
    await expect(announcer(page)).toContainText(`Given up. The word was ${answer?.toUpperCase()}.`);
    await reload(page);
    await expect(endCard(page).getByRole("heading")).toHaveText("Given up");
    await expect(endCard(page).getByRole("img", { name: `The word was ${answer}` })).toBeVisible();
    await expect(figure(endCard(page), "Streak")).toHaveText("0");
  });

  test("a Daily that was begun under version 2 has no Give up", async ({ page }) => {
    await startOn(page, SUNDAY, savedGame({ mode: "word-daily", seed: SUNDAY, rules: 2, log: "S" }), "play");
    await expect(board(page)).toHaveAttribute("data-rules", "2");
    await button(page, "Menu").click();
    await expect(dialog(page).getByRole("button")).toHaveText(["Practice", "Close"]);
  });
});

test("a win's letters are fired into its tile in under two seconds, and a tap skips that", async ({ page }) => {
  const [word, stack] = [newestGame("word-daily", "planner", SUNDAY), newestGame("stack-daily", "solver", SUNDAY)];
  await startOn(page, SUNDAY, { ...UNPOSTED, ...savedGame({ ...word, log: word.log.slice(0, -1) }) }, "play?slow=1");
  await playLog(page, word.log.slice(-1));
  const firing = board(page).locator(".firing");
  await expect(firing.locator(".face")).toHaveText([...(word.answer ?? "")]);
  const slowMs = await firing.evaluate((firing) =>
    Math.max(...firing.getAnimations({ subtree: true }).map(({ effect }) => Number(effect?.getComputedTiming().endTime))),
  );
  expect([slowMs > 10_000, slowMs < 20_000]).toEqual([true, true]);
  await expect(firing.locator(".fired-tile")).toHaveClass(/grade-/);
  const tile = await firing.locator(".fired-tile").innerHTML();
  await expect(endCard(page)).toBeHidden();
  await expect(async () => {
    await page.touchscreen.tap(195, 300);
    await expect(endCard(page)).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 5_000 });
  expect(await endCard(page).locator(".fired-tile").innerHTML(), "the card has the tile that came out").toBe(tile);

  await page.goto("how");
  await endGame(page, stack);
  await expect(endCard(page).locator(".fired-tile")).toHaveClass(/grade-top/);
});
