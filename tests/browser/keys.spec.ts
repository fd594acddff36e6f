import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { noonOf, savedLog, stored } from "./support/stored.ts";
import { botGame, button, choose, dialog, endCard, expectGame, expectScore, finish, resume } from "./support/table.ts";

const MERGE = botGame("merge-classic", "greedy", 1);
const MID_MERGE = { ...MERGE, log: MERGE.log.slice(0, 20) };
/** T is charged, on cell 13. */
const MID_WORD = { mode: "word-daily", seed: 104, log: "DDDDDDLD" };

test.beforeEach(({ page }) => page.clock.setFixedTime(noonOf(104)));

/** A key as another layout sends it: what is printed on it, and where it sits. */
async function press(page: Page, key: string, code: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const) await session.send("Input.dispatchKeyEvent", { type, key, code });
  await session.detach();
}

test.describe("with still tiles", () => {
  test.use({ reducedMotion: "reduce" });

  test("Keys: a browser shortcut is no game action, and is left to the browser", async ({ page }) => {
    const isLeftAlone = (init: Record<string, string | boolean>) =>
      board(page).evaluate(
        (board, init) =>
          board.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
        init,
      );
    await resume(page, MID_WORD);
    for (const modifier of ["ctrlKey", "metaKey", "altKey"]) {
      for (const key of ["r", "t", "ArrowUp"]) expect(await isLeftAlone({ key, [modifier]: true })).toBe(true);
    }
    expect(await savedLog(page, "daily:104")).toBe(MID_WORD.log);
    expect(await isLeftAlone({ key: "t" })).toBe(false);
    expect(await savedLog(page, "daily:104")).toBe(`${MID_WORD.log}d`);
  });

  test("Keys: nothing typed in a dialog, and no Enter on its button, reaches the game", async ({ page }) => {
    const solved = botGame("stack-easy", "solver", 1);
    await resume(page, { ...solved, log: "" });
    await page.keyboard.type("tub");
    await expect(board(page).locator('[aria-pressed="true"]')).toHaveCount(3);
    const log = await savedLog(page, "game:stack-easy");
    await choose(page, "Stuck?", "Give up");
    await expect(button(dialog(page), "Cancel")).toBeFocused();
    for (const key of ["e", "Backspace", "Backspace", "Enter"]) await page.keyboard.press(key);
    await expect(dialog(page)).toBeHidden();
    await choose(page, "Stuck?", "Give up");
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
    await expect(board(page).locator('[aria-pressed="true"]')).toHaveCount(3);
    expect(await savedLog(page, "game:stack-easy")).toBe(log);
  });

  test("Keys: the name field takes every key, arrows and W A S D too", async ({ page, problems }) => {
    problems.allow(/status of 4\d\d .*\/api\//);
    const win = botGame("word-daily", "greedy", 104);
    await finish(page, win, stored("habits", {}));
    await button(endCard(page), "Choose a name").click();
    const field = endCard(page).getByLabel("Player name");
    await field.fill("");
    await field.pressSequentially("wasd");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("u ");
    await expect(field).toHaveValue("wasu d");
    await page.keyboard.press("Enter");
    await expect(endCard(page).locator(".name-form")).toContainText("Saved");
    expect(await savedLog(page, "daily:104")).toBe(win.log);
  });

  test("Keys: on another layout, Word's letters go by what is printed", async ({ page }) => {
    await resume(page, MID_WORD);
    // Dvorak has Y where QWERTY has T, and T where it has K.
    await press(page, "y", "KeyT");
    expect(await savedLog(page, "daily:104")).toBe(MID_WORD.log);
    await press(page, "T", "KeyK");
    expect(await savedLog(page, "daily:104")).toBe(`${MID_WORD.log}d`);
  });

  test("Keys: on another layout, W A S D go by position and U by what is printed", async ({ page }) => {
    await resume(page, MID_MERGE);
    const dvorak = [
      [",", "KeyW"],
      ["e", "KeyD"],
      ["o", "KeyS"],
      ["a", "KeyA"],
      ["w", "Comma"],
      ["u", "KeyF"],
    ];
    for (const [key, code] of dvorak) await press(page, key, code);
    expect(await savedLog(page, "game:merge-classic")).toBe(`${MID_MERGE.log}URDLZ`);
  });
});

const ARROWS: Record<string, string> = { L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown" };

/** Timed inside the page, because a round trip for each key would take longer than the gap. */
function hammer(page: Page, keys: string[]): Promise<void> {
  return board(page).evaluate(async (board, keys) => {
    for (const key of keys) {
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }, keys);
}

async function expectSettled(page: Page, mode: string, seed: number, log: string): Promise<void> {
  await expectGame(page, { mode, seed, log });
  await expect(board(page).locator("[data-tile]")).toHaveCount(replay(mode, seed, log).board.filter(Boolean).length);
  const strays = () =>
    board(page).evaluate(
      (board) =>
        [...board.querySelectorAll<HTMLElement>("[data-tile]")].filter((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          const well = board.querySelector(`[data-spot="${tile.dataset.cell}"]`)!.getBoundingClientRect();
          return Math.hypot(x + width / 2 - well.x - well.width / 2, y + height / 2 - well.y - well.height / 2) > 2;
        }).length,
    );
  await expect.poll(strays).toBe(0);
}

test("Keys: after 200 keys 10 ms apart, Merge equals the replay of its log, with no tile left behind", async ({
  page,
}) => {
  const log = MERGE.log.slice(0, 200);
  expect(log).toHaveLength(200);
  await resume(page, { ...MERGE, log: "" });
  await hammer(
    page,
    [...log].map((slide) => ARROWS[slide]),
  );
  expect(await savedLog(page, "game:merge-classic")).toBe(log);
  await expectScore(page, replay(MERGE.mode, 1, log).score);
  await expectSettled(page, MERGE.mode, 1, log);
});

test("Keys: so does Word, through commits, pruning and free reshuffles", async ({ page }) => {
  await resume(page, { ...MID_WORD, log: "" });
  const arrows = Object.values(ARROWS);
  await hammer(
    page,
    Array.from({ length: 200 }, (_, index) =>
      index > 120 && index % 5 === 0 ? "tpeor"[(index / 5) % 5] : arrows[index % 4],
    ),
  );
  const log = (await savedLog(page, "daily:104")) ?? "";
  expect(replay("word-daily", 104, log).guesses?.length).toBeGreaterThan(0);
  await expectSettled(page, "word-daily", 104, log);
});
