import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, open, playLog, reload, weekdayOf } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { felt, heard, listen } from "./support/senses.ts";
import { noonOf, savedGame, stored, storedUnder } from "./support/stored.ts";
import {
  announcer,
  botGame,
  button,
  choose,
  control,
  dialog,
  endCard,
  expectDailyStats,
  expectGame,
  figure,
  finish,
  goTo,
  headFigure,
  historyRows,
  link,
  more,
  newestGame,
  NO_POSTS,
  note,
  playByTouch,
  resume,
  resumeBefore,
  shuffle,
  swipe,
  title,
  watchPosts,
} from "./support/table.ts";
import { bestGame } from "./support/worker.ts";

const mode = "word-daily";
const DAY = 104;
const WIN = botGame(mode, "greedy", DAY);

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

/** The same win, one move longer: a tile stays charged through any slide. */
function withOneMoreMove(day: number, log: string): string {
  const [start, last] = [log.slice(0, -1), parseInt(log.slice(-1), 16)];
  const { board: before, moves } = replay(mode, day, start, 3);
  const canSlide = (step: number, isInLine: (cell: number) => boolean) =>
    before.some((face, cell) => {
      const ahead = isInLine(cell) ? before[cell + step] : undefined;
      return face && face !== "#" && (ahead === "" || ahead?.toLowerCase() === face.toLowerCase());
    });
  const slides = {
    L: canSlide(-1, (cell) => cell % 4 > 0),
    R: canSlide(1, (cell) => cell % 4 < 3),
    U: canSlide(-4, () => true),
    D: canSlide(4, () => true),
  };
  const lines = Object.entries(slides).flatMap(([slide, isLegal]) => (isLegal ? [start + slide] : []));
  const longer = lines.find((line) => replay(mode, day, line, 3).moves === moves + 1) ?? "";
  return longer + replay(mode, day, longer, 3).board.indexOf(before[last]).toString(16);
}

async function playByKeysAndClicks(page: Page, log: string): Promise<void> {
  for (const action of log) await (action === "S" ? shuffle(page) : playLog(page, action));
}

async function sign(page: Page, name: string): Promise<void> {
  await button(endCard(page), "Choose a name").click();
  await expect(dialog(page)).toContainText("Finished games are posted to the leaderboard under this name.");
  await dialog(page).getByLabel("Player name").fill(name);
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("Saved");
  await button(dialog(page), "Close").click();
}

test("two players finish today's Daily, and the leaderboard ranks them", async ({ page, host, server, newPlayer }) => {
  // The server takes only a current Daily, so the winning line is searched for. The pages' date cannot turn meanwhile.
  const day = dailyNumber();
  const { log: quick } = await bestGame(page, host, mode, day);
  const slow = withOneMoreMove(day, quick);
  const { moves } = replay(mode, day, quick, 3);
  const [ada, ben] = [await newPlayer(), page];

  await ben.clock.setFixedTime(noonOf(day));
  await open(ben);
  await expect(title(ben)).toHaveText(`Word Daily ${day}`);
  await playByKeysAndClicks(ben, slow);
  await sign(ben, "Ben");
  await expect(endCard(ben)).toContainText("Rank 1 of 1");
  await expect(endCard(ben)).toContainText(/Your results are posted as \W?Ben/);

  await ada.clock.setFixedTime(noonOf(day));
  await open(ada, `${server.url}play`);
  await playByTouch(ada, quick);
  await sign(ada, "Ada");
  await expect(endCard(ada)).toContainText("Rank 1 of 2");
  await expect(figure(endCard(ada), "Streak")).toHaveText("1");
  await button(endCard(ada), "Copy result").click();
  await expect(endCard(ada)).toContainText("Copied");
  const { name, guesses: limit } = weekdayOf(day);
  expect((await ada.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Wordkiln ${day} · ${name} · 1/${limit} · ${moves} moves`,
    expect.stringMatching(/^(Under|On) par \(\d guess(es)?, \d+ moves\)$/),
    "🟩🟩🟩🟩🟩",
    `${server.url}play?mode=word-daily&seed=${day}&rules=3`,
  ]);

  for (const [player, marks] of [
    [ada, ["you", "", "", "Report"]],
    [ben, ["", "you", "Report", ""]],
  ] as const) {
    await endCard(player).getByRole("link", { name: /^Rank/ }).click();
    await expect(player.locator("tbody tr")).toHaveText([
      `1Ada${marks[0]}1/${limit}${moves} movesReplay${marks[2]}`,
      `2Ben${marks[1]}1/${limit}${moves + 1} movesReplay${marks[3]}`,
    ]);
  }
});

test.describe("on a set day", () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime(noonOf(DAY)));

  test("a first visit is playable at once, and a reload resumes the attempt", async ({ page }) => {
    const game = newestGame(mode, "thinker", DAY);
    await open(page);
    await expect(link(page, "Learn in 30 seconds")).toBeVisible();
    await expect(dialog(page)).toBeHidden();
    // Five slides, with a commit among them.
    const log = /^[LURD][0-9a-f][LURD]{4}/.exec(game.log)?.[0] ?? "";
    await playLog(page, log);
    await expect(link(page, "Learn in 30 seconds"), "it goes after a few moves").toBeHidden();
    await reload(page);
    await expectGame(page, { ...game, log });
    await expect(page.getByRole("img", { name: /^Your guess/ })).toHaveAccessibleName(
      new RegExp(`^Your guess: ${game.guesses?.[0].word[0].toUpperCase()} (not )?in the word, open, open, open, open$`),
    );
    await control(page, "Shuffle 2").click();
    await expect(control(page, "Shuffle 1")).toBeVisible();
    await expectGame(page, { ...game, log: `${log}S` });
    await control(page, "Shuffle 1").click();
    await control(page, "Shuffle 0").click({ force: true });
    await expect(note(page)).toContainText("Not now: no shuffles are left.");
  });

  test("a name that is chosen on the card is kept", async ({ page, problems }) => {
    problems.allow(/status of 4\d\d .*\/api\//);
    await finish(page, WIN, stored("habits", {}));
    await sign(page, "Ada");
    await endCard(page).getByRole("link", { name: /^Next/ }).tap();
    await expect(title(page)).toHaveText(`Merge Daily ${DAY}`);
    await button(page, "Menu").tap();
    await link(dialog(page), "Settings").tap();
    await expect(page.getByLabel("Player name")).toHaveValue("Ada");
  });

  test("the first Daily's card asks for a name, with no dialog over it, and no later one does", async ({
    page,
    problems,
  }) => {
    problems.allow(/status of 4\d\d .*\/api\//);
    const next = botGame(mode, "greedy", DAY + 1);
    await finish(page, WIN, stored("habits", {}));
    const [offer, field] = [button(endCard(page), "Choose a name"), dialog(page).getByLabel("Player name")];
    await expect(offer).toBeInViewport();
    await expect(dialog(page)).toBeHidden();
    await expect(endCard(page).getByRole("heading")).toBeFocused();
    await offer.click();
    await expect(field).toHaveValue(/^Guest\d{4}$/);
    await field.fill("  ");
    await button(endCard(page), "Save name").click();
    await expect(endCard(page)).toContainText("A name has 1 to 20 characters.");

    await page.clock.setFixedTime(noonOf(DAY + 1));
    const saved = savedGame({ ...next, log: next.log.slice(0, -1) });
    await page.evaluate((saved) => Object.assign(localStorage, saved), saved);
    await reload(page);
    await playLog(page, next.log.slice(-1));
    await expect(endCard(page).getByRole("heading")).toBeFocused();
    await expect(figure(endCard(page), "Streak")).toHaveText("2");
    await expect(offer).toBeHidden();
  });

  test("a reloaded finished Daily shows its result, and posts, sounds and counts nothing", async ({ page }) => {
    const posts = watchPosts(page);
    await listen(page);
    await resume(page, WIN, stored("settings", { sound: true }));
    const ledger = await storedUnder(page, "daily:");
    await reload(page);
    await expect(figure(endCard(page), "Guesses")).toHaveText("3/6");
    await expect(endCard(page)).toContainText("Next Daily in 12:00:00");
    await playLog(page, "LURD");
    await expect(announcer(page)).toBeEmpty();
    await expectDailyStats(page, { Played: 1, Streak: 1 });
    expect([posts, await heard(page), await felt(page)]).toEqual([[], [], []]);
    expect(await storedUnder(page, "daily:")).toEqual(ledger);
    expect(await storedUnder(page, "post:")).toEqual({});
  });

  test("Practice follows the Daily, posts nothing and leaves the Daily's figures alone", async ({ page }) => {
    const [posts, practice] = [watchPosts(page), botGame("word-practice", "greedy", 1)];
    const almostDone = savedGame({ ...practice, log: practice.log.slice(0, -1) });
    await listen(page);
    await resume(page, WIN, { ...almostDone, ...stored("settings", { sound: true }) });
    const ledger = await storedUnder(page, "daily:");
    await button(await more(page), "Practice").click();
    await expect(title(page)).toHaveText("Word Practice");
    expect(await heard(page)).toEqual([]);
    await playLog(page, practice.log.slice(-1));
    await button(endCard(page), "New game").click();
    await expect(board(page)).not.toHaveAttribute("data-seed", "1");
    await expect(headFigure(page, "Moves")).toHaveText("0");
    await expectDailyStats(page, { Played: 1, Streak: 1, "Best streak": 1 });
    expect(await historyRows(page)).toMatchObject([{ mode: "word-practice", status: practice.status }]);
    expect([posts, await storedUnder(page, "post:")]).toEqual([[], {}]);
    expect(await storedUnder(page, "daily:")).toEqual(ledger);
  });

  test("Practice in a Daily starts a game of its own, and the attempt waits", async ({ page }) => {
    const begun = { ...WIN, log: WIN.log.slice(0, 5) };
    await resume(page, begun);
    await choose(page, "Menu", "Practice");
    await expect(title(page)).toHaveText("Word Practice");
    await link(page, "Back to the Daily").click();
    await expectGame(page, begun);
    await choose(page, "Menu", "Practice");
    await goTo(page, "Play");
    await link(page, "Continue Word").click();
    await expectGame(page, begun);
  });

  test("the end card defines the answer", async ({ page }) => {
    await finish(page, WIN, NO_POSTS);
    await expect(endCard(page).getByRole("img", { name: "The word was polar" })).toBeVisible();
    await expect((await more(page)).locator(".definition")).toHaveText(/^adjective \w+ \w+/);
  });

  test("the guided game leads to a win, takes only its own steps and stores no game", async ({ page }) => {
    await open(page);
    await link(page, "Learn in 30 seconds").tap();
    await expect(title(page)).toHaveText("Guided game");
    await page.keyboard.press("ArrowRight");
    await expect(headFigure(page, "Moves")).toHaveText("0");
    await swipe(page, "L");
    await expect(announcer(page)).toContainText("tap the G");
    const tap = (letter: string) => board(page).locator(`[data-face="${letter}"]:not([data-leaving])`).first().tap();
    await tap("G");
    await expect(page.locator(".guide")).toContainText("Swipe down");
    await swipe(page, "D");
    for (const letter of "LAD") await tap(letter);
    await swipe(page, "L");
    await expect(page.locator(".guide")).toContainText("The round post never moves");
    await expect(board(page).locator('[data-face="#"]')).toBeVisible();
    await swipe(page, "L");
    await tap("E");
    await expect(page.locator(".guess-bar").getByRole("img"), "the marks that the guide explains").toHaveAccessibleName(
      "G correct, L correct, A correct, D absent, E correct",
    );
    await page.keyboard.type("z");
    await expect(endCard(page)).toContainText("You’ve got it");
    await link(endCard(page), "Play the Daily").tap();
    await expectGame(page, { ...WIN, rules: 3, log: "" });
    await expect(link(page, "Learn in 30 seconds")).toBeHidden();
    expect(Object.keys(await storedUnder(page, "")).sort()).toEqual(["habits"]);
  });
});

test("Expert has four decoys, three guesses and no shuffle, and a loss shows the answer", async ({ page }) => {
  const loss = botGame("word-expert", "greedy", 2);
  const last = await resumeBefore(page, loss, 1);
  await expect(page.locator(".chip.is-out")).toHaveCount(4);
  await expect(page.getByText("Every decoy has been found")).toBeVisible();
  await expect(headFigure(page, "Guess")).toHaveText("3/3");
  await expect(control(page, "Shuffle")).toHaveCount(0);
  await playLog(page, last);
  await expect(endCard(page).getByRole("heading")).toHaveText("Out of guesses");
  await expect(endCard(page).getByRole("img", { name: `The word was ${loss.answer}` })).toBeVisible();
  await expect(figure(endCard(page), "Guesses")).toHaveText("X/3");
  await button(endCard(page), "New game").click();
  await expect(page.locator(".rack .card-tile"), "a new game is under the newest rules").toHaveCount(9);
});
