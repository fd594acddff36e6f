// Which language a player gets, and how its files arrive or fail to.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { setDay } from "./support/clock.ts";
import { MONDAY, wordGame } from "./support/club.ts";
import { go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { LANGUAGES, LOCALES, readIn, translator, watchLanguageFiles } from "./support/languages.ts";
import { board, open, playLog, reload, untilPlayable } from "./support/page.ts";
import { DIST } from "./support/program.ts";
import { cachedUrls, clearHttpCache, untilInstalled } from "./support/release.ts";
import { type Game, RETURNING, savedGame, storedUnder } from "./support/stored.ts";
import { button, endCard, expectGame, NO_POSTS, queryOf, title } from "./support/table.ts";

test.use({ reducedMotion: "reduce", locale: LOCALES.es });

const PLAYER = { ...RETURNING, ...NO_POSTS };
const daily = (lang?: string, day = MONDAY) => wordGame("planner", day, lang);
const expectLanguage = (page: Page, lang: string) => expect(page.locator("html")).toHaveAttribute("lang", lang);

async function expectDeal(page: Page, game: Game): Promise<void> {
  await expect(board(page)).toHaveAttribute("data-lang", game.lang ?? "en");
  await expectGame(page, { ...game, log: "" });
}

async function win(page: Page, game: Game): Promise<void> {
  await expectDeal(page, game);
  await playLog(page, game.log);
  await expect(board(page)).toHaveAttribute("data-status", "won");
  await expect(endCard(page)).toBeVisible();
}

/** For a press that loads the page anew. */
async function reloadBy(page: Page, act: () => Promise<unknown>): Promise<void> {
  await Promise.all([page.waitForEvent("load"), act()]);
  await untilPlayable(page);
}

test("with no catalogue the screens are English and say so, and Retry brings the language", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED.*catalogue-es/);
  await page.route("**/static/catalogue-*", (route) => route.abort());
  await open(page, "settings");
  await expect(title(page)).toHaveText("Settings");
  await expectLanguage(page, "en");
  await expect(page.locator(".notice p")).toHaveText("Your language could not be loaded, so Wordkiln is in English for now.");
  await expect(page.getByLabel("Language of the words"), "the words do not follow a failure").toHaveValue("es");

  await page.unroute("**/static/catalogue-*");
  await reloadBy(page, () => button(page, "Retry").tap());
  await expect(title(page)).toHaveText(translator("es")("Settings"));
  await expectLanguage(page, "es");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("with no word list the Daily says so, and after Retry its attempt is whole", async ({ page, problems }) => {
  problems.allow(/ERR_FAILED.*words-es/);
  const [t, game] = [readIn(page, "es"), daily("es")];
  await page.route("**/static/words-*", (route) => route.abort());
  await startOn(page, MONDAY, PLAYER, "play");
  await expect(page.getByText(t("The words could not be loaded. Check your connection."))).toBeVisible();
  await playLog(page, "LURD");
  await expect(board(page)).toHaveCount(0);
  expect(await storedUnder(page, "daily:")).toEqual({});

  await page.unroute("**/static/words-*");
  await button(page, "Retry").tap();
  await win(page, game);
  expect(Object.values(await storedUnder(page, "daily:"))).toMatchObject([{ origin: "own", record: { lang: "es", log: game.log } }]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit downloads one language, which then plays with no server", async ({ page, context, server, problems }) => {
    const files = watchLanguageFiles(page);
    await startOn(page, MONDAY, PLAYER, "./");
    await untilInstalled(page);
    const cached = async () => (await cachedUrls(page)).flatMap((url) => /(?:catalogue|words)-\w+/.exec(url) ?? []).sort();
    await expect.poll(cached).toEqual(["catalogue-es", "words-es"]);
    expect(files()).toEqual(["catalogue-es", "words-es"]);
    await server.stop();
    await clearHttpCache(page);
    await page.close();
    problems.allow(/(ERR_CONNECTION_REFUSED|ERR_FAILED).*\/api/);

    const offline = await context.newPage();
    readIn(offline, "es");
    await open(offline, "play");
    await expectLanguage(offline, "es");
    await win(offline, daily("es"));
  });

  test("a visitor whose language is not offered gets English, and downloads no other", async ({ newPlayer, server }) => {
    const page = await newPlayer({ locale: "is-IS", serviceWorkers: "allow" });
    const files = watchLanguageFiles(page);
    await open(page, `${server.url}play`);
    await untilInstalled(page);
    await expectLanguage(page, "en");
    await expect(board(page)).toHaveAttribute("data-lang", "en");
    expect(files()).toEqual([]);
  });
});

test("the single file has all five languages, and asks for nothing", async ({ page, context }) => {
  const [file, requests] = [pathToFileURL(`${DIST}/wordkiln.html`).href, new Set<string>()];
  context.on("request", (request) => requests.add(request.url().split("#")[0]));
  await setDay(page, MONDAY);
  await open(page, `${file}#/settings`);
  for (const lang of [...LANGUAGES, undefined]) {
    await go(page, "settings");
    await reloadBy(page, () => page.locator("#language").selectOption(lang ?? "en"));
    await expect(title(page)).toHaveText(lang ? translator(lang)("Settings") : "Settings");
    await go(page, "play");
    await expectDeal(page, daily(lang));
  }
  expect([...requests].filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
});

test("Settings changes the screens and the words apart, and can follow the device again", async ({ page }) => {
  const [es, de] = [translator("es"), translator("de")];
  await startOn(page, MONDAY, PLAYER, "settings");
  await page.getByLabel(es("Language of the words")).selectOption({ label: "Français" });
  await expectLanguage(page, "es");
  await reloadBy(page, () => page.getByLabel(es("Language of the screens")).selectOption({ label: "Deutsch" }));
  await expectLanguage(page, "de");
  await expect(title(page)).toHaveText(de("Settings"));
  await open(page, "play");
  await expectLanguage(page, "de");
  await expectDeal(page, daily("fr"));

  await go(page, "settings");
  await reloadBy(page, () => page.getByLabel(de("Language of the screens")).selectOption({ label: de("Match device") }));
  await expectLanguage(page, "es");
  await expect(page.getByLabel(es("Language of the words"))).toHaveValue("fr");
});

test("a link opens its own language's game, whatever the screens are in", async ({ page }) => {
  readIn(page, "es");
  await startOn(page, MONDAY, PLAYER, `play?${queryOf(daily("de"))}`);
  await expect(page.locator("main").getByText("Deutsch")).toBeVisible();
  await win(page, daily("de"));
  await open(page, `play?${queryOf(daily())}`);
  await expectDeal(page, daily());
  await expectLanguage(page, "es");
  await open(page, "play?mode=word-daily&lang=mine");
  await expectDeal(page, daily("es"));
});

test("a player who has results stays on English words until they choose others", async ({ page }) => {
  const t = readIn(page, "es");
  await startOn(page, MONDAY, { ...PLAYER, ...savedGame(daily(undefined, MONDAY - 1)) }, "play");
  await expectLanguage(page, "es");
  await expectDeal(page, daily());
  await reload(page);
  await expectDeal(page, daily());

  await go(page, "settings");
  await expect(page.getByLabel(t("Language of the words"))).toHaveValue("en");
  await page.getByLabel(t("Language of the words")).selectOption("es");
  await go(page, "play");
  await expectDeal(page, daily("es"));
});
