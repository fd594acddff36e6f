// A browser that translates the page replaces its text nodes. Letters must stay true, and live text live.

import type { Page } from "@playwright/test";
import { go, replayOf } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, tile, tilesOf } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { type Game, noonOf } from "./support/stored.ts";
import { actionsOf, botGame, cellsOf, control, endCard, NO_POSTS, resume } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

/** As Chrome does, now and for all later text: each node gives way to <font> elements, here saying «text». */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const pass = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || !text.parentElement!.translate || text.parentElement!.closest("font")) continue;
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.textContent = `«${text.data}»`;
        outer.append(inner);
        text.replaceWith(outer);
      }
    };
    pass();
    new MutationObserver(pass).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

const LETTERS =
  ".face, .block, .slot, .card-tile, .picked-word, .word-note-word, .top-word, .words-so-far, .letters-left";
const textOf = async (page: Page) => (await page.locator("main").textContent())!.replace(/[«»]|\d+:\d\d:\d\d/g, "");

/** The same game on two devices, of which the first translates it. `both` acts on each, and compares what they say. */
async function sideBySide(page: Page, plain: Page, game: Game) {
  for (const device of [page, plain]) {
    await device.clock.setFixedTime(noonOf(359));
    await resume(device, { ...game, log: "" }, NO_POSTS);
  }
  await translate(page);
  await expect(page.locator(".menu")).toContainText("«Play»");
  const both = async (act: (device: Page) => Promise<unknown>) => {
    await Promise.all([act(page), act(plain)]);
    await expect(async () => expect(await textOf(page)).toBe(await textOf(plain))).toPass({ timeout: 10_000 });
    await expect(page.locator(LETTERS).filter({ hasText: "«" })).toHaveText([]);
  };
  const expectFaces = async (log: string) => {
    const shown = await board(page)
      .locator("[data-tile]:not([data-leaving])")
      .evaluateAll((tiles) => tiles.map(({ dataset, textContent }) => `${dataset.cell}:${textContent}`).sort());
    expect(shown).toEqual(tilesOf(replay(game.mode, game.seed, log, game.rules)));
  };
  return { both, expectFaces };
}

test("Word stays true and live on a translated page, to its end card and its replay", async ({ page, newPlayer }) => {
  const game = botGame("word-daily", "thinker", 359, 2);
  const { both, expectFaces } = await sideBySide(page, await newPlayer(), game);
  const actions = actionsOf(game.log);
  for (const [index, action] of actions.entries()) {
    await both((device) => playLog(device, action));
    if (index % 5 === 0) await expectFaces(actions.slice(0, index + 1).join(""));
  }
  await expect(endCard(page)).toContainText("«Review»");
  await both((device) => go(device, replayOf(game)));
  await both((device) => device.getByRole("slider").fill("12"));
  await both((device) => control(device, "Step").click());
  await expectFaces(actions.slice(0, 13).join(""));
});

test("Merge stays true and live on a translated page, as do the other screens", async ({ page, newPlayer }) => {
  const game = botGame("merge-classic", "greedy", 1);
  const { both, expectFaces } = await sideBySide(page, await newPlayer(), game);
  for (const slides of [game.log.slice(0, 10), game.log.slice(10, 20), "Z"]) {
    await both((device) => playLog(device, slides));
  }
  await expectFaces(`${game.log.slice(0, 20)}Z`);
  for (const address of ["", "modes", "how", "archive", "archive?day=300", "stats", "leaderboard", "leaderboard?day=358"]) {
    await both((device) => go(device, address));
  }
});

test("Stack stays true and live on a translated page, through a Shuffle", async ({ page, newPlayer }) => {
  const game = botGame("stack-easy", "solver", 1, 2);
  const { both, expectFaces } = await sideBySide(page, await newPlayer(), game);
  const [first, second] = actionsOf(game.log);
  await both((device) => playLog(device, first));
  for (const cell of cellsOf(second)) await both((device) => tile(device, cell).click());
  await both((device) => device.keyboard.press("Enter"));
  await expectFaces(first + second);
  await both(async (device) => {
    await control(device, "Stuck?").click();
    await device.getByRole("dialog").getByRole("button", { name: "Shuffle" }).click();
  });
  await expectFaces(`${first}${second}S`);
});
