import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, tile } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { type Game, savedGame, stored } from "./support/stored.ts";
import {
  actionsOf,
  arrive,
  botGame,
  cellsOf,
  choose,
  endCard,
  expectGame,
  goTo,
  resume,
  resumeBefore,
  title,
} from "./support/table.ts";

const MERGE = botGame("merge-classic", "greedy", 1);
/** In both, up merges a pair and moves most other tiles. */
const BEGUN = { ...MERGE, log: MERGE.log.slice(0, 20) };
const WORD = { mode: "word-practice", seed: 1, log: "DDLDRLD" };

interface Glide {
  from: number;
  to: number;
  isLeaving: boolean;
  /** How far the tile is along the line between its two cells, and how far off it, in pixels. */
  share: number;
  astray: number;
}

/** Slides, and holds every animation still at 40% of the glide, so that a busy machine sees what a quick one does. */
async function freezeSlide(page: Page, key: string): Promise<void> {
  await page.clock.pauseAt(Date.now() + 600_000);
  await board(page).evaluate(async (board, key) => {
    for (const animation of document.getAnimations()) animation.cancel();
    for (const tile of board.querySelectorAll<HTMLElement>("[data-tile]")) tile.dataset.from = tile.dataset.cell;
    board.getBoundingClientRect();
    board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    // The page is drawn in microtasks, and timers stand still.
    await new Promise((resolve) => {
      addEventListener("message", resolve, { once: true });
      postMessage("drawn");
    });
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 480;
    }
  }, key);
}

function glides(page: Page): Promise<Glide[]> {
  return board(page).evaluate((board) => {
    const centre = (element: Element | null) => {
      const { x, y, width, height } = element!.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const well = (cell?: string) => centre(board.querySelector(`[data-spot="${cell}"]`));
    return [...board.querySelectorAll<HTMLElement>("[data-from]")].map((tile) => {
      const { from, cell, leaving } = tile.dataset;
      const [[fromX, fromY], [toX, toY], [x, y]] = [well(from), well(cell), centre(tile)];
      const length = (toX - fromX) ** 2 + (toY - fromY) ** 2;
      const share = length && ((x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY)) / length;
      const astray = Math.hypot(fromX + share * (toX - fromX) - x, fromY + share * (toY - fromY) - y);
      return { from: Number(from), to: Number(cell), isLeaving: leaving !== undefined, share, astray };
    });
  });
}

async function expectMidGlide(page: Page, tiles: number): Promise<void> {
  const all = await glides(page);
  const moving = all.filter(({ from, to }) => from !== to);
  expect(all).toHaveLength(tiles);
  expect(moving.map(({ isLeaving }) => isLeaving)).toEqual(expect.arrayContaining([true, false]));
  expect(moving.filter(({ share }) => share < 0.05 || share > 0.98)).toEqual([]);
  expect(all.filter(({ astray }) => astray > 2)).toEqual([]);
}

async function expectAtRest(page: Page, game: Game): Promise<void> {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.play()));
  await page.clock.runFor(6_000);
  await expectGame(page, game);
  await expect(board(page).locator("[data-tile]")).toHaveCount(tileCount(game));
  const unsettled = async () =>
    (await glides(page)).filter(
      ({ from, to, share, astray }) => astray > 2 || (from !== to && Math.abs(share - 1) > 0.02),
    );
  await expect.poll(unsettled).toEqual([]);
}

const tileCount = ({ mode, seed, log }: Game) => replay(mode, seed, log).board.filter(Boolean).length;

for (const game of [BEGUN, WORD]) {
  test(`in ${game.mode} each tile of a merging slide is seen between its cells, and none is left over`, async ({
    page,
  }) => {
    await page.clock.install();
    await arrive(page, `play?mode=${game.mode}&slow=1`, savedGame(game));
    await freezeSlide(page, "ArrowUp");
    await expectMidGlide(page, tileCount(game));
    await expectAtRest(page, { ...game, log: `${game.log}U` });
  });
}

test("a surviving tile is the same element after a slide, and a tile of the pile after a word", async ({ page }) => {
  const stack = botGame("stack-easy", "solver", 1);
  const [first] = actionsOf(stack.log);
  await arrive(page, "modes", { ...savedGame(BEGUN), ...savedGame({ ...stack, log: "" }) });
  // Up merges one pair and brings a new tile; the word takes four.
  for (const [game, action, added] of [[BEGUN, "U", 2], [{ ...stack, log: "" }, first, 0]] as const) {
    await page.goto(`#/play?mode=${game.mode}`);
    await expectGame(page, game);
    const before = await board(page).evaluateHandle((board) => new Set(board.querySelectorAll("[data-tile]")));
    await playLog(page, action);
    await expectGame(page, { ...game, log: game.log + action });
    const tiles = board(page).locator("[data-tile]:not([data-leaving])");
    expect(await tiles.evaluateAll((tiles, before) => tiles.filter((tile) => !before.has(tile)).length, before)).toBe(added);
    expect(await tiles.evaluateAll((tiles) => tiles.filter((tile) => tile.textContent !== tile.dataset.face))).toEqual([]);
    await expect(board(page)).toHaveAttribute("data-rules", "1");
  }
});

test("a resize in mid-slide neither misplaces tiles nor sets them moving", async ({ page }) => {
  await page.clock.install();
  await arrive(page, "play?mode=merge-classic&slow=1", savedGame(BEGUN));
  await freezeSlide(page, "ArrowUp");
  await page.setViewportSize({ width: 667, height: 375 });
  expect((await glides(page)).filter(({ astray }) => astray > 2)).toEqual([]);
  await expectAtRest(page, { ...BEGUN, log: `${BEGUN.log}U` });
  await expect.poll(() => movingTiles(page)).toBe(0);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await movingTiles(page)).toBe(0);
  expect((await glides(page)).filter(({ astray }) => astray > 2)).toEqual([]);
});

test("a game started during the last one's finale does not celebrate", async ({ page }) => {
  const won = botGame("word-practice", "greedy", 1);
  await arrive(page, "play?mode=word-practice&slow=1", savedGame({ ...won, log: won.log.slice(0, -1) }));
  await playLog(page, won.log.slice(-1));
  await expect(board(page).locator(".firing")).toBeVisible();
  await choose(page, "Menu", "New game");
  await expect(board(page)).toHaveAttribute("data-status", "playing");
  await expect(board(page).locator(".firing")).toHaveCount(0);
});

function movingTiles(page: Page): Promise<number> {
  return board(page)
    .locator("[data-tile]")
    .evaluateAll((tiles) => tiles.filter((tile) => tile.getAnimations({ subtree: true }).length > 0).length);
}

test("a tile glides afresh in each of two slides running, and all comes to rest", async ({ page }) => {
  await page.clock.install();
  await arrive(page, "play?mode=merge-classic&slow=1", savedGame(BEGUN));
  await page.clock.pauseAt(Date.now() + 600_000);
  await playLog(page, "U");
  const seen = await board(page).evaluateHandle((board) => board.getAnimations({ subtree: true }));
  await playLog(page, "D");
  const restarted = await board(page)
    .locator('[data-motion="slid-again"]')
    .evaluateAll((tiles, seen) => tiles.map((tile) => tile.getAnimations().some((own) => !seen.includes(own))), seen);
  expect(new Set(restarted)).toEqual(new Set([true]));
  await page.clock.runFor(5_300);
  expect(await movingTiles(page)).toBe(0);
  await expect(page.locator(".points")).toBeEmpty();
});

test("a burst of slides draws no effects and loses no move, and the slide after it glides again", async ({ page }) => {
  const after = (moves: number) => ({ ...MERGE, log: MERGE.log.slice(0, moves) });
  await page.clock.install();
  await arrive(page, "play?mode=merge-classic", savedGame(BEGUN));
  await page.clock.pauseAt(Date.now() + 600_000);
  await playLog(page, MERGE.log.slice(20, 30));
  await expectGame(page, after(30));
  await expect(board(page).locator('[data-tile][data-motion="still"]')).toHaveCount(tileCount(after(30)));
  await expect(board(page).locator("[data-tile]")).toHaveCount(tileCount(after(30)));

  await page.clock.runFor(400);
  const cells = replay(MERGE.mode, MERGE.seed, after(30).log).board.map((face) => face || "empty");
  await expect(board(page).getByRole("cell")).toHaveText(cells);
  await playLog(page, MERGE.log[30]);
  await expect(board(page).locator('[data-motion="spawned"]')).toHaveCount(1);
});

for (const [gapMs, longEffects] of [[400, ["float", "ripple"]], [300, []]] as const) {
  test(`a merge among slides ${gapMs} ms apart glides, with ${longEffects.length} longer effects`, async ({ page }) => {
    await page.clock.install();
    await arrive(page, "play?mode=merge-classic", savedGame({ ...BEGUN, log: BEGUN.log.slice(0, -5) }));
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const slide of `${BEGUN.log.slice(-5)}U`) {
      await page.clock.runFor(gapMs);
      await playLog(page, slide);
    }
    const names = await page.evaluate(() => document.getAnimations().map((own) => (own as CSSAnimation).animationName));
    expect(names).toEqual(expect.arrayContaining(["absorb", "spawn", "squash-down"]));
    expect(["float", "ripple"].filter((name) => names.includes(name))).toEqual(longEffects);
  });
}

/** Notes each animation, transition and frame that the page starts, however short. */
async function watchMotion(page: Page): Promise<string[]> {
  const started: string[] = [];
  await page.exposeFunction("noteMotion", (name: string) => started.push(name));
  await page.addInitScript(() => {
    const note = Reflect.get(window, "noteMotion");
    addEventListener("animationstart", (event) => note(event.animationName), true);
    addEventListener("transitionrun", (event) => note(event.propertyName), true);
    CanvasRenderingContext2D.prototype.fillRect = () => note("particle");
  });
  return started;
}

test.describe("on a device that asks for less motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("nothing moves in any game or screen, and end cards come at once", async ({ page }) => {
    const started = await watchMotion(page);
    const [word, stack] = [botGame("word-practice", "greedy", 1), botGame("stack-easy", "solver", 1)];
    const stackEnd = stack.log.lastIndexOf("W");
    const values = {
      ...savedGame({ ...word, log: word.log.slice(0, -3) }),
      ...savedGame({ ...stack, log: stack.log.slice(0, stackEnd) }),
    };
    const endings = {
      "merge-classic": await resumeBefore(page, MERGE, 3, values),
      "word-practice": word.log.slice(-3),
      "stack-easy": stack.log.slice(stackEnd),
    };
    for (const [mode, log] of Object.entries(endings)) {
      // Slow motion would hold a card back for longer than the test waits.
      await page.goto(`play?mode=${mode}&slow=1`);
      await expect(board(page)).toHaveAttribute("data-mode", mode);
      await playLog(page, log);
      await expect(endCard(page)).toBeVisible();
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    }
    for (const [item, heading] of [
      ["Modes", "Modes"],
      ["Play", "Wordkiln"],
      ["How to play", "How to play"],
      ["Stats", "Stats"],
    ]) {
      await goTo(page, item);
      await expect(title(page)).toHaveText(heading);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    }
    expect(started).toEqual([]);
  });

  test("the setting Off brings the motion back", async ({ page }) => {
    const [started, stack] = [await watchMotion(page), botGame("stack-easy", "solver", 1)];
    await resume(page, { ...stack, log: "" }, stored("settings", { reduce_motion: false }));
    // While a tile drops, that animation holds its transform, and picking it starts no transition.
    await expect.poll(() => started).toContain("drop");
    await expect.poll(() => movingTiles(page)).toBe(0);
    for (const cell of cellsOf(actionsOf(stack.log)[0])) await tile(page, cell).click();
    await expect.poll(() => started, "a picked tile lifts").toContain("transform");
    await page.keyboard.press("Enter");
    await expect.poll(() => started).toContain("particle");
  });
});
