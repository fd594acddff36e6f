import type { Page } from "@playwright/test";
import { setDay } from "./support/clock.ts";
import { endGame, everythingStored, exportFile, fillStorage, go, startOn, storeNow } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { openingOf } from "./support/games.ts";
import { board, expectBoard, open, playLog, reload, seedOf } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { RETURNING, savedGame, savedLog, storedUnder } from "./support/stored.ts";
import { botGame, dailyFigure, endCard, newestGame, NO_POSTS } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const DAY = 200;
const UNPOSTED = { ...RETURNING, ...NO_POSTS };
const notSaved = (page: Page) => page.locator(".notice", { hasText: "not letting Wordkiln save" });

/** Wins the Daily and leaves a Merge game in progress, expecting the one warning and a visit that forgets nothing. */
async function playUnsaved(page: Page): Promise<void> {
  await go(page, "play?mode=merge-classic");
  await expect(board(page)).toHaveAttribute("data-mode", "merge-classic");
  const seed = await seedOf(page);
  const opening = openingOf("merge-classic", seed);
  await playLog(page, opening);
  await notSaved(page).getByRole("button", { name: "OK" }).click();

  await go(page, "play?mode=word-daily");
  await expect(board(page)).toHaveAttribute("data-seed", "359");
  await playLog(page, newestGame("word-daily", "thinker", 359).log);
  await expect(dailyFigure(page, "Streak")).toHaveText("1");
  await go(page, "stats");
  await expect(page.locator(".latest li")).toHaveCount(1);
  await go(page, "play?mode=merge-classic");
  await expectBoard(page, replay("merge-classic", seed, opening));
  await expect(notSaved(page)).toHaveCount(0);
  expect(await exportFile(page)).toContain(`"seed":"${seed}","log":"${opening}"`);
}

const BREAKAGES = {
  "every call throws": () => {
    for (const method of ["getItem", "setItem", "removeItem", "key", "clear"]) {
      Storage.prototype[method] = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    }
  },
  "localStorage itself is denied": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
};

for (const [fault, breakStorage] of Object.entries(BREAKAGES)) {
  test(`Storage: when ${fault}, the game plays for the visit and says so once`, async ({ page }) => {
    await setDay(page, 359);
    await page.addInitScript(breakStorage);
    await open(page, "#/settings");
    await page.getByLabel("Post my results").uncheck();
    await playUnsaved(page);
  });
}

test("Storage: when the quota is full, the game plays for the visit, says so once, and harms nothing", async ({ page }) => {
  const kept = savedGame({ mode: "merge-big", seed: 2, log: botGame("merge-big", "greedy", 2).log.slice(0, 1100) });
  await startOn(page, 359, { ...UNPOSTED, ...kept }, "#/how");
  await fillStorage(page);
  await playUnsaved(page);
  expect(await everythingStored(page)).toMatchObject(kept);
});

test("Storage: what the quota refused is saved on leaving if there is room, but not over another tab's", async ({ page }) => {
  const { log } = newestGame("word-daily", "thinker", 359);
  await startOn(page, 359, UNPOSTED, "#/how");
  await fillStorage(page);
  await go(page, "play?mode=merge-classic");
  await playLog(page, openingOf("merge-classic", await seedOf(page)));
  await notSaved(page).getByRole("button", { name: "OK" }).click();
  await go(page, "play?mode=word-daily");
  await expect(board(page)).toHaveAttribute("data-seed", "359");
  await playLog(page, log);
  await expect(dailyFigure(page, "Streak")).toHaveText("1");
  expect(await storedUnder(page, "daily:")).toEqual({});

  await page.evaluate(() => localStorage.removeItem("filler"));
  const fromAnotherTab = savedGame({ mode: "merge-classic", seed: 1, log: "D" });
  await storeNow(page, fromAnotherTab);
  await reload(page);
  await expect(dailyFigure(page, "Streak")).toHaveText("1");
  expect(await savedLog(page, "daily:359")).toBe(log);
  expect(await everythingStored(page)).toMatchObject(fromAnotherTab);
});

const UNREADABLE = { "a damaged": "{", "a newer": '{"v":2,"data":{"from":"the future"}}' };

for (const [kind, value] of Object.entries(UNREADABLE)) {
  test(`Storage: ${kind} value of every other kind is kept, and every screen still opens`, async ({ page, problems }) => {
    problems.allow(/404.*api\/players/);
    const keys = ["settings", "habits", "player", "friends", "samples", "row:1", "best:merge-classic", "post:1"];
    keys.push("daily:199", `daily:${DAY}`, "receipt:merge-classic", "results:6", "logs:6", "account");
    const values = Object.fromEntries(keys.map((key) => [`wordkiln:${key}`, value]));
    await startOn(page, DAY, values, "play");
    await playLog(page, botGame("word-daily", "greedy", DAY).log.slice(0, 1));
    await endGame(page, botGame("merge-classic", "greedy", 1));
    await expect(endCard(page)).toContainText("Rank 1");
    for (const screen of ["", "modes", "stats", "archive", "friend?id=0123456789abcdef", "settings"]) {
      await go(page, screen);
      await expect(page.locator(`.page.${screen.startsWith("friend") ? "message" : screen || "today"}`)).toBeVisible();
    }
    await page.getByLabel("Raku").check();
    const now = await everythingStored(page);
    const isKept = (key: string) => [now[`wordkiln:${key}`], now[`wordkiln:aside:1:${key}`]].includes(value);
    expect(keys.filter((key) => !isKept(key))).toEqual([]);
  });
}

test("persistent storage is asked for after the first finished game, and not before", async ({ page }) => {
  await page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked > 0");
  await startOn(page, DAY, UNPOSTED, "play");
  await playLog(page, botGame("word-daily", "greedy", DAY).log.slice(0, 1));
  expect(Object.keys(await storedUnder(page, "daily:"))).toEqual([`daily:${DAY}`]);
  expect(await page.evaluate("asked")).toBe(0);
  await endGame(page, botGame("merge-classic", "greedy", 1));
  expect(await page.evaluate("asked")).toBe(1);
});

test.describe("in a browser that prompts for persistent storage", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0" });

  test("it is explained in Settings, and never asked for over a result", async ({ page }) => {
    await page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked > 0");
    await startOn(page, DAY, UNPOSTED, "play");
    await endGame(page, botGame("merge-classic", "greedy", 1));
    await go(page, "settings");
    await expect(page.getByText("will ask you to allow that")).toBeVisible();
    expect(await page.evaluate("asked")).toBe(0);
    await page.getByRole("button", { name: "Keep my data" }).click();
    expect(await page.evaluate("asked")).toBe(1);
  });
});
