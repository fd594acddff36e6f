// The Play screen: how a test arrives there, and the parts around the board.

import { expect, type Locator, type Page } from "@playwright/test";
import { LONGEST } from "./long-game.ts";
import { board, expectBoard, open, playLog, storeBeforeStart } from "./page.ts";
import { botGames, replay, type State, trace } from "./program.ts";
import { type Game, RETURNING, savedGame, type Stored, stored, storedUnder } from "./stored.ts";

export const endCard = (page: Page) => page.getByRole("region", { name: "Result" });
export const dialog = (page: Page) => page.getByRole("dialog");
export const announcer = (page: Page) => page.locator("#announcer");
export const note = (page: Page) => page.locator(".play-note");
export const title = (page: Page) => page.getByRole("heading", { level: 1 });
export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });
export const link = (scope: Page | Locator, name: string) => scope.getByRole("link", { name, exact: true });
/** A control beside the board. Its name may end in a count. */
export const control = (page: Page, name: string) => page.locator(".play-controls").getByRole("button", { name });

/** The value that stands under a label. */
export function figure(scope: Page | Locator, label: string): Locator {
  return scope.locator(`.figure:has(> .figure-label:text-is("${label}")) > .figure-value`);
}

export const headFigure = (page: Page, label: string) => figure(page.locator(".play-head"), label);

export const grouped = (number: number) => number.toLocaleString("en-GB").replace("-", "−");

/** The points that float up from the score are not part of it. */
export function expectScore(page: Page, score: number): Promise<void> {
  return expect(headFigure(page, "Score")).toHaveText(new RegExp(`^${grouped(score)}(\\+\\d+)?$`));
}

/** For a page whose clock is set, since the server takes only a Daily of about the real date. */
export const NO_POSTS = stored("settings", { post: false });

export function botGame(mode: string, bot: string, seed: number): Game & State {
  return { ...botGames(mode, bot, seed)[0], mode };
}

export function actionsOf(log: string): string[] {
  return log.match(/[WX](\d\d)+|./g) ?? [];
}

export function cellsOf(action: string): number[] {
  return (action.match(/\d\d/g) ?? []).map(Number);
}

/** The start of the longest Big board game, up to the move that first makes `face`. */
export function bigGameUpTo(face: number): Game {
  const { mode, seed, log } = LONGEST;
  const moves = trace(mode, seed, log.slice(0, face)).findIndex((state) => state.board.includes(`${face}`));
  if (moves < 0) throw new Error(`The game does not make ${face} in as many moves`);
  return { mode, seed, log: log.slice(0, moves) };
}

/** Opens an address as a returning player who has these values stored. */
export async function arrive(page: Page, address: string, values: Stored = {}): Promise<void> {
  await storeBeforeStart(page, { ...RETURNING, ...values });
  await open(page, address);
}

/** Opens the player's own game, saved with its log played. */
export async function resume(page: Page, game: Game, values: Stored = {}): Promise<void> {
  await arrive(page, `play?mode=${game.mode}`, {
    ...(game.log || game.mode !== "word-daily" ? savedGame(game) : {}),
    ...values,
  });
  await expectGame(page, game);
}

/** Opens a game that is saved a few actions short, and gives back the rest of its log. */
export async function resumeBefore(page: Page, game: Game, count: number, values: Stored = {}): Promise<string> {
  const actions = actionsOf(game.log);
  await resume(page, { ...game, log: actions.slice(0, -count).join("") }, values);
  return actions.slice(-count).join("");
}

/** Plays a game's last action, with all before it saved. */
export async function finish(page: Page, game: Game, values: Stored = {}): Promise<void> {
  await playLog(page, await resumeBefore(page, game, 1, values));
  await expect(endCard(page)).toBeVisible();
}

export function expectGame(page: Page, { mode, seed, log }: Game): Promise<void> {
  return expectBoard(page, replay(mode, seed, log));
}

export async function historyRows(page: Page) {
  return Object.values(await storedUnder(page, "row:"));
}

export async function goTo(page: Page, item: string): Promise<void> {
  await link(page.getByRole("navigation", { name: "Main" }), item).click();
}

/** The Kiln log's Daily figures. */
export async function expectDailyStats(page: Page, figures: Record<string, number>): Promise<void> {
  await goTo(page, "Stats");
  await expect(title(page)).toHaveText("Kiln log");
  for (const [label, value] of Object.entries(figures)) await expect(figure(page, label), label).toHaveText(`${value}`);
}

/** The bodies of the scores that the page posts from now on. */
export function watchPosts(page: Page): Game[] {
  const posts: Game[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postDataJSON()));
  return posts;
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not in the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const HEADINGS: Record<string, [number, number]> = { L: [-1, 0], U: [0, -1], R: [1, 0], D: [0, 1] };

/** Drags a real finger from the middle of `from`. */
export async function swipe(page: Page, slide: string, from = board(page), pixels = 90): Promise<void> {
  const [{ x, y }, [across, down]] = [await centreOf(from), HEADINGS[slide]];
  const session = await page.context().newCDPSession(page);
  for (const step of [0, 1, 2, 3]) {
    const touchPoints = [{ x: x + (across * pixels * step) / 3, y: y + (down * pixels * step) / 3 }];
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  // The finger comes to rest first: lifted at speed it starts a fling, and the next tap would only stop that.
  await page.waitForTimeout(100);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** Moves focus to `target` with the Tab key. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}
