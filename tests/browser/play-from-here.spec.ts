import { endGame, everythingStored, go, replayOf, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, playLog, reload } from "./support/page.ts";
import { RETURNING } from "./support/stored.ts";
import {
  button,
  endCard,
  expectGame,
  historyRows,
  link,
  newestGame,
  NO_POSTS,
  note,
  queryOf,
  title,
} from "./support/table.ts";

const DAY = 104;
const UNPOSTED = { ...RETURNING, ...NO_POSTS };

test.use({ reducedMotion: "reduce" });

for (const mode of ["word-daily", "merge-daily"]) {
  test(`the review of ${mode} shows a moment on the board, and the game can be tried from there`, async ({ page }) => {
    const game = newestGame(mode, "fixed", DAY);
    await startOn(page, DAY, UNPOSTED, "how");
    await endGame(page, game);
    const results = await historyRows(page);
    await link(endCard(page), "Review").click();
    const moment = page.locator(".moment").first();
    await button(moment, "Show").click();
    await expect(board(page).locator(".cue-arrow, .cue-ring")).toBeVisible();
    const advice = await moment.locator("span").nth(1).innerText();
    await expect(page.locator(".play-from-here")).toContainText(advice);
    const position = Number(await page.getByRole("slider").inputValue());
    await link(moment, "Try it from here").click();
    await expect(note(page)).toContainText(advice);
    await expect(page.locator(".play-tag")).toHaveText("From a replay · unranked");
    await expectGame(page, { ...game, log: game.log.slice(0, position) });

    await playLog(page, game.log[position]);
    await reload(page);
    await expectGame(page, { ...game, log: game.log.slice(0, position + 1) });
    await playLog(page, game.log.slice(position + 1));
    await button(endCard(page), "Try again").click();
    await expectGame(page, { ...game, log: game.log.slice(0, position) });
    expect(await historyRows(page)).toEqual(results);
  });
}

test("any replay can be played from where it stands", async ({ page }) => {
  const game = newestGame("merge-classic", "greedy", 1);
  await startOn(page, DAY, UNPOSTED, replayOf(game));
  await page.getByRole("slider").fill("40");
  await link(page, "Play from here").click();
  await expect(page).toHaveURL(new RegExp(`/play\\?${queryOf(game)}&log=${game.log.slice(0, 40)}$`));
  await playLog(page, game.log[40]);
  await expectGame(page, { ...game, log: game.log.slice(0, 41) });
});

test("a position of an open Daily is refused, and stores nothing", async ({ page }) => {
  const game = newestGame("word-daily", "planner", DAY);
  await startOn(page, DAY, UNPOSTED, "how");
  const before = await everythingStored(page);
  await go(page, `play?${queryOf(game)}&log=${game.log.slice(0, 5)}`);
  await expect(title(page)).toHaveText("No peeking");
  await expect(board(page)).toHaveCount(0);
  expect(await everythingStored(page)).toEqual(before);
});
