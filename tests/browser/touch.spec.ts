import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, tile } from "./support/page.ts";
import { noonOf, savedLog } from "./support/stored.ts";
import { botGame, centreOf, control, endCard, NO_POSTS, note, playByTouch, resume, resumeBefore, swipe } from "./support/table.ts";

const MERGE = botGame("merge-classic", "greedy", 1);
/** The next two actions commit cells 5 and 7. */
const TWO_CHARGED = { mode: "word-daily", seed: 102, log: "DDDDLeDDLL4DRLDL4LLDLDLD5D9D6DaL0DDRLLLRD" };

test.use({ reducedMotion: "reduce", isMobile: true });
test.beforeEach(({ page }) => page.clock.setFixedTime(noonOf(102)));

const view = (page: Page) => page.evaluate(() => [scrollY, visualViewport?.pageTop, visualViewport?.scale]);

test("Touch: a drag on or near the board slides, and never scrolls or refreshes", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const start = MERGE.log.slice(0, 20);
  await resume(page, { ...MERGE, log: start });
  await swipe(page, "U");
  await swipe(page, "D");
  await swipe(page, "U", note(page));
  await swipe(page, "D", page.locator(".play-bar"));
  expect(await savedLog(page, "game:merge-classic")).toBe(`${start}UDUD`);
  expect(await view(page)).toEqual([0, 0, 1]);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", /none|contain/);
});

test("Touch: on a screen too short for the game, the board still slides, and a drag beside it scrolls", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 300 });
  const start = MERGE.log.slice(0, 20);
  await resume(page, { ...MERGE, log: start });
  await page.evaluate(() => scrollTo(0, 10));
  await swipe(page, "U");
  await swipe(page, "D");
  expect(await view(page)).toEqual([10, 10, 1]);
  await swipe(page, "D", page.locator(".play-head"), 60);
  await expect.poll(() => view(page)).toEqual([0, 0, 1]);
  expect(await savedLog(page, "game:merge-classic")).toBe(`${start}UD`);
});

test("Touch: quick taps on two tiles both count, a double tap pays once, and neither zooms", async ({ page }) => {
  await resume(page, TWO_CHARGED);
  const tiles = [await centreOf(tile(page, 5)), await centreOf(tile(page, 7))];
  for (const { x, y } of tiles) await page.touchscreen.tap(x, y);
  expect(await savedLog(page, "daily:102")).toBe(`${TWO_CHARGED.log}57`);
  const { x, y } = await centreOf(control(page, "Shuffle"));
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
  await expect.poll(() => savedLog(page, "daily:102")).toBe(`${TWO_CHARGED.log}57S`);
  expect(await view(page)).toEqual([0, 0, 1]);
});

test("Touch: a drag from a charged tile never commits it, however short", async ({ page }) => {
  await resume(page, TWO_CHARGED);
  await swipe(page, "U", tile(page, 5), 15);
  expect(await savedLog(page, "daily:102")).toBe(TWO_CHARGED.log);
  await swipe(page, "U", tile(page, 5), 30);
  await control(page, "Slide down").tap();
  await expect.poll(() => savedLog(page, "daily:102")).toBe(`${TWO_CHARGED.log}UD`);
});

/** Two fingers land on the middle of the board, and move apart. */
async function pinch(page: Page): Promise<void> {
  const { x, y } = await centreOf(board(page));
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step < 10; step++) {
    const touchPoints = [-1, 1].map((side, id) => ({ id, x: x + side * (20 + step * 10), y }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const [game, key] of [
  [{ ...MERGE, log: MERGE.log.slice(0, 20) }, "game:merge-classic"],
  [TWO_CHARGED, "daily:102"],
  [{ mode: "stack-easy", seed: 1, log: "S" }, "game:stack-easy"],
] as const) {
  test(`Touch: two fingers zoom ${game.mode}, and play nothing`, async ({ page }) => {
    await resume(page, game);
    await pinch(page);
    await expect.poll(() => page.evaluate(() => visualViewport?.scale)).toBeGreaterThan(1.5);
    expect(await savedLog(page, key)).toBe(game.log);
    await expect(board(page).locator('[aria-pressed="true"]')).toHaveCount(0);
  });
}

test("Touch: two fingers that rest on charged tiles commit neither", async ({ page }) => {
  await resume(page, TWO_CHARGED);
  const touchPoints = [{ id: 0, ...(await centreOf(tile(page, 5))) }, { id: 1, ...(await centreOf(tile(page, 7))) }];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tile(page, 5).tap();
  await expect.poll(() => savedLog(page, "daily:102")).toBe(`${TWO_CHARGED.log}5`);
});

test("Touch: the tap that wins presses nothing on the card that takes the board's place", async ({ page }) => {
  const pressed: string[] = [];
  await page.exposeFunction("pressed", (text: string) => pressed.push(text));
  const game = botGame("word-daily", "greedy", 102);
  const rest = await resumeBefore(page, game, 2, NO_POSTS);
  await playByTouch(page, rest[0]);
  // With the card's chunk at hand, the card is there before the click that follows the finger's lift.
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => {
    document.addEventListener("click", (event) => {
      const target = event.target as Element;
      if (target.closest(".end-card") && !event.defaultPrevented) Reflect.get(window, "pressed")(target.className);
    });
  });
  await playByTouch(page, rest[1]);
  await expect(endCard(page)).toBeVisible();
  await page.waitForTimeout(300);
  expect(pressed).toEqual([]);
});
