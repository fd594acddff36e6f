import type { Page } from "@playwright/test";
import { endGame, everythingStored, fixture, FIXTURE_DAY, go, replayOf, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, expectBoard, open, playLog, tilesOf, tilesOn } from "./support/page.ts";
import { replay, trace } from "./support/program.ts";
import { postAs } from "./support/rivals.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import { actionsOf, botGame, control, endCard, newestGame, NO_POSTS, title } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

const scrubber = (page: Page) => page.getByRole("slider", { name: "Position" });
const position = async (page: Page) => Number(await scrubber(page).inputValue());

async function expectReplayOf(page: Page, { mode, seed, log, rules }: ReturnType<typeof botGame>): Promise<void> {
  await expect(page.locator(".play-tag")).toHaveText("Replay");
  await expect(board(page)).toHaveAttribute("data-mode", mode);
  await scrubber(page).press("End");
  await expectBoard(page, replay(mode, seed, log, rules));
  expect(await position(page)).toBe(actionsOf(log).length);
}

for (
  const game of [
    botGame("word-practice", "greedy", 1),
    botGame("merge-classic", "greedy", 1),
    botGame("stack-easy", "solver", 1),
  ]
) {
  test(`a link replays ${game.mode}: step, back, scrub, play, pause and speed`, async ({ page }) => {
    const states = trace(game.mode, game.seed, game.log);
    const last = states.length - 1;
    await open(page, `#/${replayOf(game)}`);
    await expectBoard(page, states[0]);
    await control(page, "Step").click();
    await control(page, "Step").click();
    await expectBoard(page, states[2]);
    await control(page, "Back").click();
    await expectBoard(page, states[1]);
    await scrubber(page).fill("5");
    await expectBoard(page, states[5]);

    await control(page, "Play").click();
    await expect.poll(() => position(page), { intervals: [50] }).toBeGreaterThan(5);
    await control(page, "Pause").click();
    await expect(control(page, "Play")).toBeVisible();
    const paused = await position(page);
    for (const speed of ["2×", "4×", "16×"]) {
      await control(page, "Speed").click();
      await expect(control(page, "Speed")).toContainText(speed);
    }
    await board(page).press("ArrowLeft");
    await board(page).press("ArrowRight");
    expect(await tilesOn(page), "it is paused, and takes no moves").toEqual(tilesOf(states[paused]));

    // At the first speed these would take longer than the wait for them.
    await scrubber(page).fill(`${Math.max(0, last - 40)}`);
    await control(page, "Play").click();
    await expect(scrubber(page)).toHaveValue(`${last}`);
    await expectBoard(page, states[last]);
    await expect(control(page, "Play")).toBeVisible();
    expect(await everythingStored(page)).toEqual({});
  });
}

test("the history opens each game's replay, whose link works on another device", async ({ page, newPlayer }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const device = { ...JSON.parse(fixture("browser-v1.json")), ...NO_POSTS };
  // The last release's samples would be swapped for this one's.
  delete device["wordkiln:samples"];
  await startOn(page, FIXTURE_DAY, device, "#/stats");
  const before = await everythingStored(page);
  const games = {
    "Daily 358": botGame("word-daily", "greedy", 358),
    "Stack Easy": botGame("stack-easy", "solver", 1),
    "Merge Classic": botGame("merge-classic", "greedy", 1),
  };
  for (const [name, game] of Object.entries(games)) {
    await go(page, "stats");
    const row = page.locator(".latest li", { hasText: name, hasNotText: "Sample" });
    await row.getByRole("link", { name: "Replay" }).click();
    await expectReplayOf(page, game);
  }
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  const other = await newPlayer();
  await open(other, await page.evaluate(() => navigator.clipboard.readText()));
  await expectReplayOf(other, games["Merge Classic"]);
  expect(await everythingStored(page)).toEqual(before);
});

test("Close leads from a shared replay to Today, and never off the site", async ({ page }) => {
  await open(page, `#/${replayOf(botGame("merge-classic", "greedy", 1))}`);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("link", { name: "Play Word" })).toBeVisible();
});

test("a leaderboard row opens its replay, and Close leads back", async ({ page, server }) => {
  const game = botGame("merge-big", "greedy", 4);
  await postAs(server, "Ann", game);
  await open(page, "leaderboard?mode=merge-big");
  await page.getByRole("row", { name: "Ann" }).getByRole("button", { name: "Replay" }).click();
  await expectReplayOf(page, game);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("row", { name: "Ann" })).toBeVisible();
});

test("today's Daily is replayed, from a row or a link, only for one who has finished it", async ({ page, server }) => {
  const today = dailyNumber();
  const [theirs, mine] = ["fixed", "greedy"].map((bot) => newestGame("word-daily", bot, today));
  await postAs(server, "Ann", theirs);
  const watchAnn = () => page.getByRole("row", { name: "Ann" }).getByRole("button", { name: "Replay" }).click();
  await startOn(page, today, RETURNING, "play");
  await playLog(page, mine.log[0]);
  await go(page, replayOf(theirs));
  await expect(title(page)).toHaveText("No peeking");
  await expect(board(page)).toHaveCount(0);
  await go(page, "leaderboard");
  await expect(page.locator(".standings").getByRole("status")).toContainText(/finish/i);
  await expect(page.getByRole("row", { name: "Ann" }).getByRole("button")).toHaveAccessibleName("Report");

  await endGame(page, mine);
  await expect(endCard(page)).toContainText(/Rank|Posted/);
  await go(page, replayOf(theirs));
  await expectReplayOf(page, theirs);
  await go(page, "leaderboard");
  await watchAnn();
  await expectReplayOf(page, theirs);
});

test("a damaged or oversized replay link names its fault, and changes nothing stored", async ({ page }) => {
  const game = botGame("stack-easy", "solver", 1);
  await startOn(page, 100, { ...RETURNING, ...savedGame({ ...game, log: "W57131463" }) }, "#/how");
  const before = await everythingStored(page);
  const faults: [string, RegExp][] = [
    [replayOf({ ...game, log: game.log.slice(0, 12) }), /action 2 /],
    ["replay?mode=merge-big&seed=1", /holds no moves/],
    [replayOf({ mode: "merge-big", seed: 1, log: "LURD".repeat(70_000) }), /longer than \d+ KB/],
    [replayOf({ mode: "merge-big", seed: 1, log: "<b>é" }), /action 1 /],
    [`${replayOf(game)}&rules=99`, /rules/],
    [replayOf({ ...game, mode: "chess" }), /mode/],
    [replayOf(botGame("word-daily", "greedy", 101)), /has not come yet/],
  ];
  for (const [address, fault] of faults) {
    await go(page, address);
    await expect(page.locator(".message p")).toHaveText(fault);
  }
  expect(await everythingStored(page)).toEqual(before);
});
