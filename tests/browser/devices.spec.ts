import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { setDay } from "./support/clock.ts";
import { chooseFile, confirmImport, endGame, exportFile, go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, open, playLog, reload, returnTo, untilPlayable } from "./support/page.ts";
import { keyOf, rowsOn } from "./support/rivals.ts";
import { noonOf, savedGame, savedLog, stored, storedUnder } from "./support/stored.ts";
import {
  arrive, button, dailyTiles, dialog, endCard, expectDailyStats, expectGame, figure, finish, historyRows,
  link, newestGame,
} from "./support/table.ts";
import { callAs, keyOn, takeClock, watchCalls } from "./support/together.ts";

test.use({ reducedMotion: "reduce" });

const FIRST = 369;
const win = (day: number, bot = "thinker") => newestGame("word-daily", bot, day);
const shownCode = (page: Page) => page.locator(".code").innerText();

async function makeLinkCode(page: Page): Promise<string> {
  await button(page, "Make a link code").click();
  await expect(page.getByText("This device is in step.")).toBeVisible();
  return shownCode(page);
}

async function useCode(page: Page, code: string): Promise<void> {
  await page.getByLabel("Code", { exact: true }).fill(code);
  await page.keyboard.press("Enter");
}

/** Until the server has all of the device's results. It leaves the device on Your devices. */
async function untilSent(page: Page): Promise<void> {
  await expect.poll(() => storedUnder(page, "post:")).toEqual({});
  await go(page, "devices");
  await expect(page.getByText("This device is in step.")).toBeVisible();
}

/** Two devices of one player, both on Your devices. */
async function linkPair(first: Page, second: Page): Promise<void> {
  await arrive(first, "devices");
  const code = await makeLinkCode(first);
  await arrive(second, "devices");
  await useCode(second, code);
  await expect(second.getByText("This device is in step.")).toBeVisible();
}

test("a phone and a laptop take turns for a week, and agree", async ({ page: phone, newPlayer, server, problems }) => {
  test.setTimeout(120_000);
  problems.allow(/(ERR_FAILED|status of (409|412|422)).*\/api\//);
  const setClock = await takeClock(server);
  const laptop = await newPlayer({ viewport: { width: 1280, height: 800 }, hasTouch: false });
  const wake = async (page: Page, day: number) => {
    setClock(noonOf(day));
    await setDay(page, day);
    await open(page, "settings");
  };
  const goOffline = (page: Page) => page.route("**/api/**", (route) => route.abort());
  const goOnline = async (page: Page) => {
    await page.unroute("**/api/**");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await untilSent(page);
  };

  await wake(phone, FIRST);
  await endGame(phone, win(FIRST));
  await go(phone, "devices");
  await button(phone, "Make a link code").click();
  await expect(phone.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(phone.getByText("This device is in step.")).toBeVisible();
  await expectAccessible(phone, "link code");
  await wake(laptop, FIRST);
  await link(laptop, "Link or recover").click();
  await useCode(laptop, (await shownCode(phone)).toLowerCase());
  await expect(figure(laptop, "Word")).toHaveText("1");
  await go(laptop, "play?mode=word-daily");
  await expect(endCard(laptop), "the phone posted it").toContainText("Rank 1 of 1");

  // The laptop is offline from the second day to the fourth.
  await goOffline(laptop);
  for (const [index, device] of [laptop, phone, laptop, phone, laptop].entries()) {
    await wake(device, FIRST + 1 + index);
    if (index === 4) await goOnline(laptop);
    await endGame(device, win(FIRST + 1 + index));
    if (device === phone || index === 4) await untilSent(device);
  }

  const last = FIRST + 6;
  const [earlier, later] = [win(last, "greedy"), win(last)];
  for (const [index, device] of [phone, laptop].entries()) {
    await goOffline(device);
    await wake(device, last);
    await endGame(device, [earlier, later][index], { id: noonOf(last).getTime() * 100 + index });
  }
  await goOnline(laptop);
  await goOnline(phone);
  await go(laptop, "play?mode=word-daily");
  await expect(figure(endCard(laptop), "Moves")).toHaveText(`${later.moves}`);
  await returnTo(laptop);
  await expect(figure(endCard(laptop), "Moves")).toHaveText(`${earlier.moves}`);
  await expect(laptop.getByText("1 Daily that you finished here was begun earlier on another device.")).toBeVisible();
  for (const device of [phone, laptop]) {
    await open(device, "play?mode=word-daily");
    await expectGame(device, earlier);
    await expectDailyStats(device, { Played: 7, Streak: 7 });
  }
});

test("a recovery code brings back the streaks, name and groups", async ({ page, server, problems }) => {
  problems.allow(/status of 404 .*\/api\/me/);
  const today = dailyNumber();
  const past = Array.from({ length: 9 }, (_, index) => savedGame(win(today - 1 - index)));
  const key = keyOf("Ann");
  const { host } = await callAs(server, key, "POST", "groups", { name: "Lunch club", player_name: "Ann" });
  const player = stored("player", { key, name: "Ann", id: host, renamed: false });
  await finish(page, win(today), Object.assign(player, ...past));
  await link(endCard(page), "Keep my streak").waitFor();
  await expectAccessible(page, "recovery offer");
  await link(endCard(page), "Keep my streak").click();
  await button(page, "Make a recovery code").click();
  const code = await shownCode(page);
  await expect(page.getByText("This device is in step.")).toBeVisible();
  await expectAccessible(page, "recovery code");
  await endGame(page, newestGame("merge-classic", "greedy", 1));
  await untilSent(page);

  // The app is then installed, and starts with nothing.
  await page.evaluate(() => localStorage.clear());
  await page.addInitScript(() => {
    const real = matchMedia.bind(window);
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  });
  await open(page);
  await expectAccessible(page, "installed");
  await link(page, "I have played before").click();
  await useCode(page, "ABCD-EFGH");
  await expect(page.getByText("That is not a current code.")).toBeVisible();
  await useCode(page, code);
  await expect(page.getByRole("heading", { name: "Welcome back, Ann" })).toBeVisible();
  await expect(figure(page, "Word")).toHaveText("10");
  await expectAccessible(page, "welcome");
  await go(page, "groups");
  await expect(page.getByRole("link", { name: "Lunch club" })).toBeVisible();
  await go(page, "modes");
  await expect(page.getByText("Best: 2,476 points")).toBeVisible();

  // The oldest came without its log.
  const { guesses, moves } = win(today - 9);
  await go(page, `archive?day=${today - 9}`);
  await page.getByRole("link", { name: `Daily ${today - 9}, solved in ${guesses!.length}, ${moves} moves` }).click();
  await expect(page.getByText(`${moves} moves.`)).toBeVisible();
  await expectAccessible(page, "result with no replay");
  await go(page, `play?mode=word-daily&seed=${today - 9}&rules=2&from=Bo&beat=6-900`);
  await expect(page.getByText("You beat Bo’s challenge")).toBeVisible();
  await expect(button(page, "Send my result back")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.locator(".play-tag")).toContainText("6 guesses · 900 moves");
});

test("a Daily that came without its log shows as finished, and cannot be played again", async ({ page }) => {
  const day = dailyNumber();
  const record = { rules: 2, mode: "word-daily", seed: `${day}`, log: "" };
  const details = { chunks: 0, origin: "own", elapsed_ms: 0, kept_going: false };
  const attempt = { ...details, id: 1, record, day, status: "won", guesses: 3, moves: 1600 };
  await arrive(page, "play?mode=word-daily", stored(`daily:${day}`, attempt));
  await expect(page.getByText("Your result: 3 guesses · 1,600 moves.")).toBeVisible();
  await link(page, "Today’s Dailies").click();
  await expect(dailyTiles(page).first()).toContainText("3 guesses 1,600 moves");
  await expect(page.getByText("Streak 1", { exact: true })).toBeVisible();
  await expectDailyStats(page, { Streak: 1, "Best streak": 1 });
});

test("a device is warned, linked, and plays on once unlinked", async ({ page, newPlayer, server, problems }) => {
  problems.allow(/status of 401 .*\/api\//);
  const [ann, game] = [await newPlayer(), newestGame("merge-classic", "greedy", 1)];
  await arrive(ann, "devices");
  await button(ann, "Make a link code").click();
  const code = (await shownCode(ann)).replace(/\s/g, "");

  await finish(page, game);
  await expect(endCard(page)).toContainText("Rank 1");
  const [row] = await rowsOn(server, game.mode);
  await go(page, `devices?code=${code}`);
  await button(page, "Link this device").click();
  await expect(dialog(page)).toContainText(`This device has played as ${row.name}. Its streaks come along. So do its posted results`);
  await button(dialog(page), "Link this device").click();
  await expect(page.getByText("This device is in step.")).toBeVisible();

  const headers = { authorization: `Bearer ${await keyOn(ann)}` };
  const address = `${server.url}api/me/ledger`;
  const tag = (await fetch(address, { headers })).headers.get("etag")!;
  await fetch(address, { method: "PUT", headers: { ...headers, "if-match": tag }, body: '{"games":7}' });
  await reload(ann);
  await expect(ann.getByText("Your devices are not in step.")).toBeVisible();
  await button(ann, "OK").click();
  await button(ann, "Replace it with this device’s").click();
  await expect(ann.getByText("This device is in step.")).toBeVisible();

  await button(ann.getByRole("listitem").filter({ hasText: "Last seen" }), "Unlink").click();
  await button(dialog(ann), "Unlink").click();
  await expect(ann.getByText("Last seen")).toBeHidden();
  await endGame(page, newestGame("merge-classic", "greedy", 2));
  await expect(page.getByText("This device is no longer linked")).toBeVisible();
  await expect.poll(async () => (await rowsOn(server, game.mode)).length).toBe(2);
  const { player } = await callAs(server, await keyOn(ann), "GET", "me");
  const isAnns = (await rowsOn(server, game.mode)).map((row) => [row.score, row.player === player]);
  expect(isAnns, "the result from before the link came along").toContainEqual([game.score, true]);
  expect(isAnns.filter(([, is]) => is)).toHaveLength(1);
});

test("an only device is warned before it unlinks itself, and then drops that player's ranks", async ({ page }) => {
  await finish(page, newestGame("merge-classic", "greedy", 1));
  await expect(endCard(page)).toContainText("Rank 1");
  await go(page, "devices");
  await makeLinkCode(page);
  await button(page, "Unlink").click();
  await expect(dialog(page)).toContainText("This is your only device, and you have no recovery code.");
  await button(dialog(page), "Unlink").click();
  await expect.poll(() => storedUnder(page, "receipt:")).toEqual({});
});

test("on a short phone, a new code and a form's answer come into view", async ({ page, problems }) => {
  problems.allow(/status of 404 .*\/api\//);
  await page.setViewportSize({ width: 390, height: 664 });
  await arrive(page, "devices");
  await page.getByLabel("Code", { exact: true }).evaluate((field) => field.scrollIntoView(false));
  await useCode(page, "AAAAAAAA");
  await expect(page.locator("form .outcome")).toContainText("code");
  await expect(page.locator("form .outcome")).toBeInViewport({ ratio: 1 });
  await button(page, "Make a link code").evaluate((button) => button.scrollIntoView(false));
  await makeLinkCode(page);
  await expect(page.locator(".code")).toBeInViewport({ ratio: 1 });
});

test("a used link code is noticed at once, and each device has a plain name", async ({ page, newPlayer }) => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1";
  await linkPair(page, await newPlayer({ userAgent }));
  await expect(page.getByText("Linked: Safari on iPhone.")).toBeVisible();
  await expect(page.locator(".code")).toHaveCount(0);
  const row = page.getByRole("listitem").filter({ hasText: "Safari on iPhone" });
  await expect(row).toContainText(`Last seen ${new Date().toISOString().slice(0, 10)}`);
  await go(page, "stats");
  await expect(page.locator(".panel", { hasText: "Latest games" })).toContainText("On this device.");
});

test("a laptop that is left open on a Daily hears that the phone finished it, before its first move", async ({ page: phone, newPlayer }) => {
  const [laptop, game] = [await newPlayer(), win(dailyNumber())];
  await linkPair(phone, laptop);
  await go(laptop, "play?mode=word-daily");
  await expectGame(laptop, { ...game, log: "" });
  await endGame(phone, game);
  await untilSent(phone);
  await playLog(laptop, "LURD");
  await expect(figure(endCard(laptop), "Moves")).toHaveText(`${game.moves}`);
  expect(await savedLog(laptop, `daily:${dailyNumber()}`)).toBeUndefined();

  // With no news, or no answer, no move is lost.
  const ladder = newestGame("merge-daily", "greedy", dailyNumber());
  await phone.route("**/api/me", () => {});
  for (const device of [laptop, phone]) {
    await go(device, "play?mode=merge-daily");
    await playLog(device, ladder.log.slice(0, 4));
    await expectGame(device, { ...ladder, log: ladder.log.slice(0, 4) });
  }

  // It asks again before it goes on with a Daily that it has begun.
  await phone.unrouteAll();
  await go(laptop, "modes");
  await playLog(phone, ladder.log.slice(4));
  await expect(endCard(phone)).toBeVisible();
  await untilSent(phone);
  await go(laptop, "play?mode=merge-daily");
  await playLog(laptop, "LURD");
  await expectGame(laptop, ladder);
});

test("a sync that fails is tried again by itself, and the status says when it last worked", async ({ page, server, problems }) => {
  problems.allow(/status of 503 .*\/api\//);
  await arrive(page, "devices");
  await makeLinkCode(page);
  await page.route("**/api/**", (route) => route.fulfill({ status: 503, json: { code: "unavailable", message: "Away." } }));
  await endGame(page, win(dailyNumber()));
  await expect(endCard(page)).toContainText("Your result is kept");
  await go(page, "devices");
  await expect(page.getByText("This device is not in step. The leaderboard is unavailable")).toBeVisible();
  await expect(page.getByText("Last synced just now.")).toBeVisible();
  await expectAccessible(page, "not in step");
  await page.unrouteAll();
  await expect(page.getByText("This device is in step.")).toBeVisible({ timeout: 30_000 });
  await expect.poll(() => rowsOn(server, "word-daily", 3), { timeout: 20_000 }).toHaveLength(1);
});

test("a phone that a player moves to by export syncs as a device of its own", async ({ page: old, newPlayer }) => {
  await arrive(old, "devices");
  await button(old, "Make a recovery code").click();
  await expect(old.getByText("This device is in step.")).toBeVisible();
  const [file, phone] = [await exportFile(old), await newPlayer()];
  await arrive(phone, "settings");
  await chooseFile(phone, file);
  await confirmImport(phone);
  await endGame(phone, win(dailyNumber()));
  await untilSent(phone);
  await expect(button(phone, "Unlink")).toHaveCount(2);
  await reload(old);
  await expectDailyStats(old, { Streak: 1 });
});

test("Erase data offers to erase the posted results first, and erases nothing if that fails", async ({ page, server, problems }) => {
  problems.allow(/ERR_FAILED.*\/api\/me/);
  await finish(page, newestGame("merge-classic", "greedy", 1));
  await expect(endCard(page)).toContainText("Rank 1");
  await go(page, "settings");
  await button(page, "Erase data").click();
  await dialog(page).getByLabel("Erase my posted results first").check();
  await page.route("**/api/me", (route) => route.abort(), { times: 1 });
  await button(dialog(page), "Erase data").click();
  await expect(dialog(page)).toContainText("Nothing was erased here.");
  await expectAccessible(page, "erase data");
  expect(await historyRows(page)).toHaveLength(1);
  await dialog(page).getByLabel("Erase my posted results first").dblclick();
  await button(dialog(page), "Erase data").click();
  await expect(page.locator(".notice")).toContainText("erased, here and on the leaderboards");
  expect([await rowsOn(server, "merge-classic"), await historyRows(page)]).toEqual([[], []]);
});

test("once a linked device erases the player, the other stops posting and says why", async ({ page, newPlayer, problems }) => {
  problems.allow(/status of 40[14] .*\/api\/me/);
  const other = await newPlayer();
  await linkPair(page, other);
  await go(other, "settings");
  await button(other, "Erase my posted results").click();
  await button(dialog(other), "Erase results").click();
  await expect(other.getByText("Your results have been erased")).toBeVisible();
  await go(other, "devices");
  await makeLinkCode(other);

  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Your posted results were erased on another device")).toBeVisible();
  await go(page, "settings");
  await expect(page.getByLabel("Post my results")).not.toBeChecked();
});

test("opening costs no call without a code, and at most two with one", async ({ page, newPlayer }) => {
  const callsOnOpening = async () => {
    await page.goto("about:blank");
    const calls = watchCalls(page);
    await page.goto("play?mode=word-daily", { waitUntil: "networkidle" });
    const playableAt = await untilPlayable(page);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
    expect(fetched.filter(({ name, startTime }) => name.includes("/api/") && startTime < playableAt)).toEqual([]);
    await expect(board(page)).toBeVisible();
    return calls;
  };
  expect(await callsOnOpening()).toEqual([]);
  await go(page, "devices");
  const code = await makeLinkCode(page);
  expect(await callsOnOpening()).toEqual(["GET me"]);

  const other = await newPlayer();
  await arrive(other, "devices", savedGame(win(dailyNumber() - 1)));
  await useCode(other, code);
  await expect(other.getByText("This device is in step.")).toBeVisible();
  // On a busy machine the network can fall idle between the two.
  const calls = await callsOnOpening();
  await expect.poll(() => calls).toEqual(["GET me", "GET me/ledger"]);
});
