import type { Page } from "@playwright/test";
import { setDay } from "./support/clock.ts";
import { go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, open, playLog, reload } from "./support/page.ts";
import { postAs } from "./support/rivals.ts";
import { noonOf, RETURNING, savedGame } from "./support/stored.ts";
import {
  arrive,
  botGame,
  button,
  centreOf,
  choose,
  endCard,
  expectGame,
  finish,
  goTo,
  link,
  NO_POSTS,
  resume,
  title,
} from "./support/table.ts";

const DAY = 104;
const MERGE = botGame("merge-classic", "greedy", 1);
const OWN = { ...MERGE, log: MERGE.log.slice(0, 20) };

test.use({ reducedMotion: "reduce" });

const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

async function scrollToFoot(page: Page): Promise<number> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    scrollTo(0, document.documentElement.scrollHeight);
  });
  const position = await scrolled(page);
  expect(position, "the screen is long enough to scroll").toBeGreaterThan(100);
  return position;
}

test("a shared Daily opens the Daily for someone who last played Merge", async ({ page, context, newPlayer }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setDay(page, DAY);
  await resume(page, botGame("word-daily", "greedy", DAY), NO_POSTS);
  await button(endCard(page), "Copy result").click();
  await expect(endCard(page).getByText("Copied")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await newPlayer();
  await setDay(friend, DAY);
  await resume(friend, OWN);
  await friend.goto("about:blank");
  await open(friend, shared.split("\n").at(-1));
  await expect(title(friend)).toHaveText(`Word Daily ${DAY}`);
  await expect(friend.getByText("unranked")).toHaveCount(0);
});

for (const visit of ["/play", "a restored tab"]) {
  test(`the first visit of a day, by ${visit}, opens today's Daily and not yesterday's Practice`, async ({ page }) => {
    await page.clock.setFixedTime(noonOf(DAY));
    await finish(page, botGame("word-practice", "greedy", 1));
    const address = visit === "/play" ? "play" : page.url();
    async function visitOn(day: number) {
      await page.goto("about:blank");
      await page.clock.setFixedTime(noonOf(day));
      await open(page, address);
    }
    await visitOn(DAY);
    await expect(title(page)).toHaveText("Word Practice");
    await visitOn(DAY + 1);
    await expect(title(page)).toHaveText(`Word Daily ${DAY + 1}`);
  });
}

test("Back from Practice leads to the Daily, and Forward to Practice", async ({ page }) => {
  await startOn(page, DAY, RETURNING, "play");
  await expect(title(page)).toHaveText(`Word Daily ${DAY}`);
  await choose(page, "Menu", "Practice");
  await expect(title(page)).toHaveText("Word Practice");
  await page.goBack();
  await expect(title(page)).toHaveText(`Word Daily ${DAY}`);
  await page.goForward();
  await expect(title(page)).toHaveText("Word Practice");
});

test("a link whose # was escaped opens its game, on either kind of host", async ({ page, server, host, problems }) => {
  problems.allow(/404.*%23/);
  for (const site of [server.url, host.url]) {
    await page.goto(`${site}%23/play?mode=merge-big&seed=42`, { waitUntil: "commit" });
    await expect(board(page)).toHaveAttribute("data-seed", "42");
    await expectGame(page, { mode: "merge-big", seed: 42, log: "" });
    await expect(page).toHaveURL(`${site}play?mode=merge-big&seed=42`);
  }
});

test("a link opens its game whatever a chat app has done to it", async ({ page, server, host, problems }) => {
  problems.allow(/status of 404/);
  const game = "play?mode=merge-big&seed=42";
  const links = [
    `#/${game}。`,
    `${game}”）`,
    `#/${game}?utm_source=chat`,
    encodeURIComponent(`#/${game}`),
    `${encodeURIComponent(`#/${game}`)}.`,
    `%23/${encodeURIComponent(game)}`,
    `#${encodeURIComponent(`/${game}`)}`,
    encodeURIComponent(game),
  ];
  for (const address of [server.url, host.url].flatMap((site) => links.map((link) => site + link))) {
    await page.goto("about:blank");
    await page.goto(address, { waitUntil: "commit" });
    await expect(board(page), address).toHaveAttribute("data-seed", "42");
  }
});

test("Play, pressed twice on Today, adds no step for Back", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await startOn(page, DAY, RETURNING, "#/how");
  for (let presses = 0; presses < 3; presses++) {
    await goTo(page, "Play");
    await expect(title(page)).toHaveText("Wordkiln");
  }
  await link(page, "Play Word").click();
  await expect(page).toHaveURL(/mode=word-daily/);
  await choose(page, "Menu", "Practice");
  await expect(title(page)).toHaveText("Word Practice");
  await page.goBack();
  await expect(title(page)).toHaveText(`Word Daily ${DAY}`);
  await page.goBack();
  await expect(title(page)).toHaveText("Wordkiln");
  await page.goBack();
  await expect(title(page)).toHaveText("How to play");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("two taps on Earlier go two months back", async ({ page }) => {
    await startOn(page, DAY, RETURNING, "#/archive");
    const { x, y } = await centreOf(link(page, "Earlier"));
    for (const month of ["March 2026", "February 2026"]) {
      await page.touchscreen.tap(x, y);
      await expect(page.getByRole("heading", { name: month })).toBeVisible();
    }
  });

  test("a cross-fade that the next cuts short is no error", async ({ page, problems }) => {
    await arrive(page, "#/how");
    await page.evaluate(async () => {
      for (const screen of ["modes", "stats", "how", "settings"]) {
        location.hash = `#/${screen}`;
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await expect(title(page)).toHaveText("Settings");
    expect(problems.unexpected()).toEqual([]);
  });
});

test("Back to Modes returns to where it was scrolled, and the menu leads to its top", async ({ page }) => {
  await arrive(page, "modes");
  await expect(link(page, "Play: Stack Hard")).toBeVisible();
  const position = await scrollToFoot(page);
  await link(page, "Play: Stack Hard").click();
  await expect(board(page)).toHaveAttribute("data-mode", "stack-hard");
  await page.goBack();
  await expect(title(page)).toHaveText("Modes");
  await expect.poll(() => scrolled(page)).toBe(position);
  await goTo(page, "Settings");
  await expect(title(page)).toHaveText("Settings");
  await goTo(page, "Modes");
  await expect(title(page)).toHaveText("Modes");
  await expect.poll(() => scrolled(page)).toBe(0);
});

test("Back to a leaderboard returns to where it was scrolled", async ({ page, server }) => {
  await page.setViewportSize({ width: 390, height: 480 });
  for (const [index, name] of ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn"].entries()) {
    await postAs(server, name, botGame("merge-classic", "greedy", index + 1));
  }
  await arrive(page, "leaderboard?mode=merge-classic");
  const replays = button(page, "Replay");
  await expect(replays).toHaveCount(6);
  await scrollToFoot(page);
  await replays.last().scrollIntoViewIfNeeded();
  const position = await scrolled(page);
  await replays.last().click();
  await expect(button(page, "Close")).toBeVisible();
  await page.goBack();
  await expect(replays.last()).toBeInViewport();
  await expect.poll(() => scrolled(page)).toBe(position);
});

test("Close on a reloaded review returns to the screen that it was opened from", async ({ page, server }) => {
  await postAs(server, "Ann", MERGE);
  await arrive(page, "leaderboard?mode=merge-classic");
  await button(page, "Replay").click();
  await expect(button(page, "Close")).toBeVisible();
  await reload(page);
  await button(page, "Close").click();
  await expect(page.getByRole("row", { name: "Ann" })).toBeVisible();
});

const BEGUN_ELSEWHERE = [
  { kind: "a challenge", mode: "merge-classic", seed: 7, more: "&beat=100", name: "Merge Classic, from a link" },
  { kind: "an archive game", mode: "word-daily", seed: 100, more: "", name: "Word Daily 100, from the archive" },
];

for (const { kind, mode, seed, more, name } of BEGUN_ELSEWHERE) {
  test(`/play returns to ${kind} that was begun, and Modes lists it`, async ({ page }) => {
    const game = { mode, seed, log: botGame(mode, "greedy", seed).log.slice(0, 3) };
    await startOn(page, DAY, { ...RETURNING, ...savedGame(OWN) }, `#/play?mode=${mode}&seed=${seed}${more}`);
    await expectGame(page, { ...game, log: "" });
    await playLog(page, game.log);
    const tag = await page.locator(".play-tag").innerText();
    await go(page, "how");
    await expect(title(page)).toHaveText("How to play");
    await go(page, "play");
    await expectGame(page, game);
    await expect(page.locator(".play-tag")).toHaveText(tag, { useInnerText: true });

    await go(page, "play?mode=merge-classic");
    await expectGame(page, OWN);
    await goTo(page, "Modes");
    await link(page, `Continue: ${name}`).click();
    await expectGame(page, game);
  });
}

test("the calendar shows an archive game as begun, and opens it", async ({ page }) => {
  const game = { mode: "word-daily", rules: 3, seed: 100, log: botGame("word-daily", "greedy", 100, 3).log.slice(0, 3) };
  await startOn(page, DAY, RETURNING, "#/archive");
  await page.getByRole("link", { name: "Daily 100, not played" }).click();
  await expectGame(page, { ...game, log: "" });
  await playLog(page, game.log);
  await page.goBack();
  await page.getByRole("link", { name: "Daily 100, begun" }).click();
  await expectGame(page, game);
});
