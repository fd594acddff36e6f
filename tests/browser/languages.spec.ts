// Word is played in each language, by touch and by keys.

import type { Page } from "@playwright/test";
import { setDay } from "./support/clock.ts";
import { groupCard, MONDAY, resultOf, startClub, wordGame } from "./support/club.ts";
import { go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { findDaily, type Language, LANGUAGES, LOCALES, readIn, type Translate } from "./support/languages.ts";
import { board, open, tile } from "./support/page.ts";
import { postAs, rowsOn } from "./support/rivals.ts";
import { noonOf, RETURNING } from "./support/stored.ts";
import { actionsOf, button, centreOf, endCard, expectGame, link, more, NO_POSTS, note, playByKeys, swipe, title } from "./support/table.ts";
import { copied, takeClock } from "./support/together.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const DIRECTIONS: Record<string, string> = { L: "left", U: "up", R: "right", D: "down" };

const answerOn = (page: Page) => endCard(page).locator(".answer");

function tapPad(page: Page, t: Translate, slide: string): Promise<void> {
  const name = t("Slide {direction}", { direction: t(DIRECTIONS[slide], {}, "direction of a slide") });
  return page.getByRole("button", { name, exact: true }).tap();
}

/** Does what the board points at, step by step. */
async function followGuide(page: Page): Promise<void> {
  const [words, cue] = [page.locator(".guide"), board(page).locator(".cue-arrow, .cue-ring")];
  for (let step = 0; step < 10; step++) {
    const [before, kind] = [await words.innerText(), await cue.getAttribute("class")];
    const slide = Object.keys(DIRECTIONS).find((slide) => kind!.includes(`cue-${DIRECTIONS[slide]}`));
    await (slide ? swipe(page, slide) : centreOf(cue).then(({ x, y }) => page.touchscreen.tap(x, y)));
    await expect(words).not.toHaveText(before);
  }
}

for (const lang of LANGUAGES) {
  test.describe(`on a phone in ${LOCALES[lang]}`, () => {
    test.use({ locale: LOCALES[lang] });

    test("a newcomer is invited, learns, wins and shares, and is on their own board and in the group", async ({ page, server }) => {
      const t = readIn(page, lang);
      const { game, day, spelled } = findDaily(lang, MONDAY, (spelled, { log }) => /[^a-z]/i.test(spelled) && log.length < 32);
      (await takeClock(server))(noonOf(day));
      const { id, invite } = await startClub(server, "Tea", ["Ann"]);
      await postAs(server, "Ann", wordGame("planner", day));
      await setDay(page, day);

      await open(page, `join?invite=${invite}`);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(title(page)).toHaveText(t("{host} invited you to {group}", { host: "Ann", group: "Tea" }));
      await page.getByLabel(t("Your name")).fill("Zoë");
      await button(page, "Join and play").tap();
      await expect(note(page)).toContainText(t("You have joined {group}, where this Daily earns points.", { group: "Tea" }));

      await link(page, "Learn in 30 seconds").tap();
      await followGuide(page);
      await expect(endCard(page)).toContainText(t("You’ve got it"));
      await link(endCard(page), "Play the Daily").tap();

      await expect(board(page)).toHaveAttribute("data-lang", lang);
      await expectGame(page, { ...game, log: "" });
      for (const action of actionsOf(game.log)) {
        await (action in DIRECTIONS ? tapPad(page, t, action) : tile(page, parseInt(action, 16)).tap());
      }
      await expect(answerOn(page)).toHaveAccessibleName(t("The word was {answer}", { answer: spelled }));
      await expect(answerOn(page)).toHaveText(spelled, { ignoreCase: true });

      await button(endCard(page), "Copy result").tap();
      await expect(endCard(page).getByText(t("Copied"), { exact: true })).toBeVisible();
      const lines = (await copied(page)).split("\n");
      const moves = t("{count} move", { count: game.moves });
      expect(lines[0]).toMatch(new RegExp(`^Wordkiln ${day} ${lang.toUpperCase()} · .+ · ${game.guesses!.length}/\\d · ${moves}$`));
      expect(lines.at(-1)).toBe(`${server.url}play?mode=word-daily&seed=${day}&rules=3&lang=${lang}`);

      await link(await more(page), "Leaderboard").tap();
      const names = page.getByRole("table").locator("tbody bdi");
      await expect(names).toHaveText(["Zoë"]);
      await page.getByRole("navigation", { name: t("Language of the words") }).getByRole("link", { name: "English" }).tap();
      await expect(names).toHaveText(["Ann"]);
      expect(await rowsOn(server, "word-daily", 3, lang)).toMatchObject([{ name: "Zoë" }]);

      await go(page, "");
      await expect(groupCard(page).getByRole("link", { name: "Tea" })).toBeVisible();
      await go(page, `group?id=${id}`);
      await expect(resultOf(page, "Zoë")).toContainText(moves);
      await expect(resultOf(page, "Ann").locator(".tag"), "one table, whatever the language").toHaveText("English");
    });
  });
}

type Key = [key: string, code: string, isShifted?: boolean];

/** Playwright's own keyboard is an American one. */
async function press(page: Page, keys: Key[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [key, code, isShifted] of keys) {
    for (const type of ["keyDown", "keyUp"] as const) {
      await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers: isShifted ? 8 : 0 });
    }
  }
  await session.detach();
}

interface Typing {
  lang: Language;
  /** What the answer's tiles and the rack must be like. */
  answer: RegExp;
  rack?: RegExp;
  /** A day on or soon after which there is such a Daily, which shortens the search. */
  from: number;
  /** For the letters that are not typed plainly. */
  keys: Record<string, Key[]>;
}

const TYPINGS: Record<string, Typing> = {
  "Ñ has a key, and Ó commits O": {
    lang: "es",
    answer: /ñ.*o/,
    from: 498,
    keys: { ñ: [["ñ", "Semicolon"]], o: [["Dead", "Quote"], ["ó", "KeyO"]] },
  },
  "with N in the rack too, a dead key and N commit Ñ": {
    lang: "es",
    answer: /ñ/,
    rack: /n/,
    from: 545,
    keys: { ñ: [["Dead", "Backquote", true], ["n", "KeyN"]] },
  },
  "with no N in the rack, N commits Ñ": { lang: "es", answer: /ñ/, rack: /^[^n]+$/, from: 230, keys: { ñ: [["n", "KeyN"]] } },
  "Ü has a key": { lang: "de", answer: /ü/, from: 393, keys: { ü: [["ü", "BracketLeft"]] } },
  "with A in the rack too, Shift and A commit Ä": { lang: "de", answer: /ä/, rack: /a/, from: 425, keys: { ä: [["A", "KeyA", true]] } },
};

for (const [name, { lang, answer, rack = /./, from, keys }] of Object.entries(TYPINGS)) {
  test.describe(`on a keyboard in ${LOCALES[lang]}`, () => {
    test.use({ locale: LOCALES[lang], hasTouch: false, viewport: { width: 1280, height: 800 } });

    test(`a Daily is won: ${name}`, async ({ page }) => {
      const t = readIn(page, lang);
      const { game, day, spelled } = findDaily(lang, from, (_, game) => answer.test(game.answer!) && rack.test(game.rack!));
      await startOn(page, day, { ...RETURNING, ...NO_POSTS }, "play");
      await expectGame(page, { ...game, log: "" });
      await playByKeys(page, game, (letter) => (keys[letter] ? press(page, keys[letter]) : page.keyboard.press(letter)));
      await expect(board(page)).toHaveAttribute("data-status", "won");
      await expect(answerOn(page)).toHaveAccessibleName(t("The word was {answer}", { answer: spelled }));
    });
  });
}
