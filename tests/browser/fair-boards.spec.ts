// When a game is posted, and which board is shown.

import { go, storeNow } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { playLog } from "./support/page.ts";
import { replay } from "./support/program.ts";
import { postAs, rowsOn } from "./support/rivals.ts";
import { savedGame, storedUnder } from "./support/stored.ts";
import {
  arrive,
  bigGameUpTo,
  botGame,
  button,
  choose,
  dialog,
  endCard,
  expectGame,
  finish,
  link,
  resume,
} from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

test("a game is posted when it reaches its target, and again at its end", async ({ page, server }) => {
  const reached = bigGameUpTo(4096);
  const scores = async () => (await rowsOn(server, reached.mode)).map(({ score }) => score);
  const scoreAfter = (more: string) => replay(reached.mode, reached.seed, reached.log + more).score;
  await finish(page, reached);
  await expect(endCard(page)).toContainText("Rank 1");
  expect(await scores()).toEqual([scoreAfter("")]);

  await button(endCard(page), "Keep going").click();
  await playLog(page, "DRDR");
  await choose(page, "Menu", "New game");
  await button(dialog(page), "New game").click();
  expect(scoreAfter("DRDR")).toBeGreaterThan(scoreAfter(""));
  await expect.poll(scores).toEqual([scoreAfter("DRDR")]);
});

test("a link to the player's own game in progress opens that game, and no copy", async ({ page }) => {
  const whole = botGame("merge-classic", "greedy", 1);
  const begun = { ...whole, log: whole.log.slice(0, 20) };
  await resume(page, begun);
  await go(page, "how");
  await go(page, "play?mode=merge-classic&seed=1");
  await expect(page).toHaveURL(/\/play\?mode=merge-classic$/);
  await expectGame(page, begun);

  await go(page, "how");
  await storeNow(page, savedGame(whole));
  await go(page, "play?mode=merge-classic&seed=1");
  await expectGame(page, { ...whole, log: "" });
});

test("a game of Stack with no word is not posted", async ({ page, server }) => {
  await arrive(page, "#/play?mode=stack-easy");
  await choose(page, "Stuck?", "Give up");
  await button(dialog(page), "Give up").click();
  await expect(endCard(page)).toContainText("A game with no word is not posted.");
  expect([await storedUnder(page, "post:"), await storedUnder(page, "receipt:")]).toEqual([{}, {}]);
  expect(await rowsOn(server, "stack-easy", 2)).toEqual([]);
});

test("the week comes first, and an older version's board is offered only if it has rows", async ({ page, server }) => {
  await arrive(page, "#/how");
  const asked = page.waitForRequest(/api\/leaderboard\?mode=stack-easy&period=week&rules=2$/);
  await go(page, "leaderboard?mode=stack-easy");
  await asked;
  await expect(link(page, "Play the first game")).toBeVisible();
  await expect(page.getByText("of the rules")).toBeHidden();

  await postAs(server, "Ann", { mode: "stack-easy", seed: 1, log: "G", rules: 1 });
  await link(page, "All time").click();
  await link(page, "Games under version 1 of the rules").click();
  await expect(page).toHaveURL(/period=all&rules=1/);
  await expect(page.locator("tbody bdi")).toHaveText(["Ann"]);
  await link(page, "Games under today’s rules").click();
  await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
});
