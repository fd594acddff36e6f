// The Play screen: how a test arrives there, and the parts around the board.

import { expect, type Locator, type Page } from "@playwright/test";
import { LONGEST } from "./long-game.ts";
import { board, expectBoard, open, playLog, storeBeforeStart, tile } from "./page.ts";
import { botGames, newestRules, replay, type State, trace } from "./program.ts";
import { type Game, RETURNING, savedGame, type Stored, stored, storedUnder } from "./stored.ts";
import { said } from "./wording.ts";

export const endCard = (page: Page) => page.getByRole("region", { name: said(page, "Result") });
export const dialog = (page: Page) => page.getByRole("dialog");
export const announcer = (page: Page) => page.locator("#announcer");
export const note = (page: Page) => page.locator(".play-note");
export const title = (page: Page) => page.getByRole("heading", { level: 1 });
export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name: said(scope, name), exact: true });
export const link = (scope: Page | Locator, name: string) => scope.getByRole("link", { name: said(scope, name), exact: true });
/** A control beside the board. Its name may end in a count. */
export const control = (page: Page, name: string) => page.locator(".play-controls").getByRole("button", { name });

/** Today's tiles for Word, Merge and Stack, and its one button. */
export const dailyTiles = (page: Page) => page.locator("main .shelf-tile");
export const nextButton = (page: Page) => page.locator("main .shelf").getByRole("link", { name: /^(Play|Continue) / });

/** The value that stands under a label. */
export function figure(scope: Page | Locator, label: string): Locator {
  return scope.locator(`.figure:has(> .figure-label:text-is("${label}")) > .figure-value`);
}

/** A figure of the Word Daily's in Stats. Its panel is the first. */
export const dailyFigure = (page: Page, label: string) => figure(page, label).first();
export const headFigure = (page: Page, label: string) => figure(page.locator(".play-head"), label);

export const grouped = (number: number) => number.toLocaleString("en-GB").replace("-", "−");

/** The points that float up from the score are not part of it. */
export function expectScore(page: Page, score: number): Promise<void> {
  return expect(headFigure(page, "Score")).toHaveText(new RegExp(`^${grouped(score)}(\\+\\d+)?$`));
}

/** For a page whose clock is set, since the server takes only a Daily of about the real date. */
export const NO_POSTS = stored("settings", { post: false });

export function botGame(mode: string, bot: string, seed: number, rules = 1, lang?: string): Game & State {
  return { ...botGames(mode, bot, seed, 1, rules, lang)[0], mode };
}

/** The same, under the rules that a new game gets. */
export function newestGame(mode: string, bot: string, seed: number, lang?: string): Game & State {
  return botGame(mode, bot, seed, newestRules(mode), lang);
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

/** What names a game in a link. */
export const queryOf = ({ mode, seed, rules = 1, lang }: Game) =>
  `mode=${mode}&seed=${seed}${rules === 1 ? "" : `&rules=${rules}`}${lang ? `&lang=${lang}` : ""}`;

/** Opens an address as a returning player who has these values stored. */
export async function arrive(page: Page, address: string, values: Stored = {}): Promise<void> {
  await storeBeforeStart(page, { ...RETURNING, ...values });
  await open(page, address);
}

/** Opens the player's own game, saved with its log played. */
export async function resume(page: Page, game: Game, values: Stored = {}): Promise<void> {
  // A Daily is not saved before its first action, so only its link can say which rules it is under.
  const isUnsaved = !game.log && game.mode.endsWith("-daily");
  const address = isUnsaved ? `play?${queryOf(game)}` : `play?mode=${game.mode}`;
  await arrive(page, address, { ...(isUnsaved ? {} : savedGame(game)), ...values });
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

export function expectGame(page: Page, { mode, seed, log, rules, lang }: Game): Promise<void> {
  return expectBoard(page, replay(mode, seed, log, rules, lang));
}

/** The results in the history, oldest first, unpacked as docs/reference/formats.md says. */
export async function historyRows(page: Page) {
  const blocks = Object.values(await storedUnder<{ modes: string[]; rows: string }>(page, "results:"));
  const results = blocks.flatMap(({ modes, rows }) => {
    let [id, cleared] = [0, 0];
    return rows.split(";").slice(0, -1).map((row) => {
      const field = (index: number) => parseInt(row.split(",")[index] || "0", 36);
      [id, cleared] = [id + field(0), cleared + (field(10) >> 1)];
      const [mode, flags] = [modes[field(2)], field(3) % 18];
      const status = ["playing", "won", "lost"][(flags >> 1) % 3];
      const isListed = cleared % 2 === 0 && !(mode.endsWith("-daily") && flags < 2);
      return { id, mode, status, hinted: flags % 2 === 1, score: field(4), moves: field(5), ms: field(6), isListed };
    });
  });
  return results.filter(({ isListed }) => isListed).sort((one, other) => one.id - other.id);
}

export async function expectNoBest(page: Page): Promise<void> {
  await goTo(page, "Stats");
  await expect(page.getByRole("heading", { name: "Latest games" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Bests by mode" })).toHaveCount(0);
}

/** By the main menu. On a phone a game hides that, so the way leads over Today or Modes. */
export async function goTo(page: Page, item: string): Promise<void> {
  const menu = page.getByRole("navigation", { name: "Main" });
  const back = link(page, "Back to Today").or(link(page, "Back to Modes"));
  await menu.or(back).waitFor();
  if (await back.isVisible()) {
    const [over, heading] = (await link(page, "Back to Today").isVisible()) ? ["Play", "Wordkiln"] : ["Modes", "Modes"];
    await back.click();
    await expect(title(page)).toHaveText(heading);
    if (item === over) return;
  }
  await link(menu, item).click();
}

/** Presses a choice that is folded away behind a game's Menu, or behind Stack's "Stuck?". */
export async function choose(page: Page, opener: "Menu" | "Stuck?", name: string): Promise<void> {
  await button(page, opener).click();
  await page.getByRole("dialog", { name: opener }).getByRole("button", { name }).click();
}

/** Unfolds a panel, such as one of Stats. */
export async function unfold(page: Page, heading: string): Promise<Locator> {
  const panel = page.locator("details.panel", { has: page.getByRole("heading", { name: said(page, heading), exact: true }) });
  await panel.locator("summary").click();
  return panel;
}

export async function unfoldAll(page: Page): Promise<void> {
  await expect(page.locator("details.panel")).not.toHaveCount(0);
  for (const summary of await page.locator("details.panel > summary").all()) await summary.click();
}

/** Unfolds the rest of the end card. */
export async function more(page: Page): Promise<Locator> {
  await button(endCard(page), "More").click();
  return endCard(page).locator(".end-more");
}

/** Unfolds a group's results on the end card. */
export async function groupOnCard(page: Page): Promise<Locator> {
  await endCard(page).locator(".card-group summary").click();
  return endCard(page).locator(".card-group");
}

/** The Daily's figures in Stats. */
export async function expectDailyStats(page: Page, figures: Record<string, number | string>): Promise<void> {
  await goTo(page, "Stats");
  await expect(title(page)).toHaveText("Stats");
  for (const [label, value] of Object.entries(figures)) {
    await expect(dailyFigure(page, label), label).toHaveText(`${value}`);
  }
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

/** Word's. It waits, or a second Shuffle or a second tap on one cell would count as a double tap. */
export async function shuffle(page: Page): Promise<void> {
  await control(page, "Shuffle").tap();
  await page.waitForTimeout(600);
}

/** Plays a log with a finger alone. */
export async function playByTouch(page: Page, log: string): Promise<void> {
  for (const action of actionsOf(log)) {
    if (action === "S") await shuffle(page);
    else if (action in HEADINGS) await swipe(page, action);
    else if (!action.startsWith("W")) await tile(page, parseInt(action, 16)).tap();
    else {
      for (const cell of cellsOf(action)) await tile(page, cell).tap();
      await button(page, "Enter").tap();
    }
  }
}

/** Plays a game with keys alone. In Stack, Space steps through the tiles that bear a letter. `type` is for Word's. */
export async function playByKeys(
  page: Page,
  { mode, seed, log, rules, lang }: Game,
  type = (letter: string) => page.keyboard.press(letter),
): Promise<void> {
  const states = trace(mode, seed, log, rules, lang);
  const isPicked = async (cell: number) => (await tile(page, cell).getAttribute("aria-pressed")) === "true";
  for (const [turn, action] of actionsOf(log).entries()) {
    const letterOn = (cell: number) => states[turn].board[cell].toLowerCase();
    if (action in HEADINGS) await playLog(page, action);
    else if (!action.startsWith("W")) await type(letterOn(parseInt(action, 16)));
    else {
      for (const cell of cellsOf(action)) {
        await page.keyboard.press(letterOn(cell));
        for (let tries = 0; tries < 10 && !(await isPicked(cell)); tries++) await page.keyboard.press("Space");
      }
      await page.keyboard.press("Enter");
    }
  }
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
