import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { setTime } from "./support/clock.ts";
import { endGame, go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, open, playLog, reload } from "./support/page.ts";
import { keyOf, postAs } from "./support/rivals.ts";
import { noonOf, stored } from "./support/stored.ts";
import {
  arrive,
  botGame,
  button,
  dialog,
  endCard,
  finish,
  grouped,
  groupOnCard,
  link,
  newestGame,
  NO_POSTS,
  note,
  title,
} from "./support/table.ts";
import { callAs, keyOn, takeClock } from "./support/together.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

/** The bots win in more than one way on each day of this week. */
const MONDAY = 397;
/** From Monday to Sunday: the day's good win, its poor win, or no game. */
const WEEK = {
  Ann: "GGpGG.G",
  Bo: "GpGGpGG",
  Cy: "pGGpGGp",
  Di: "ppppppp",
  Ed: "p.p.p..",
  Flo: ".p.p.p.",
  Gus: "......p",
  Hal: "...GGGG",
};

const copied = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const hoursAfterNoon = (day: number, hours: number) => new Date(noonOf(day).getTime() + hours * 3_600_000);
const rowsOf = (page: Page) => page.getByRole("table").locator("tbody tr");

function winsOn(day: number) {
  const games = ["planner", "thinker", "greedy", "fixed"].map((bot) => newestGame("word-daily", bot, day));
  const wins = games.filter(({ status }) => status === "won");
  wins.sort((one, other) => one.guesses!.length - other.guesses!.length || one.moves - other.moves);
  return { G: wins[0], p: wins.at(-1)! };
}

test("eight players join by one link and play a week", async ({ server, newPlayer }) => {
  test.setTimeout(180_000);
  const setClock = await takeClock(server);
  const ann = await newPlayer({ timezoneId: "Pacific/Auckland" });
  const bo = await newPlayer({ timezoneId: "America/Los_Angeles" });
  const visit = async (page: Page, time: Date, address: string) => {
    setClock(time);
    await setTime(page, time);
    await page.goto("about:blank");
    await open(page, address);
  };

  // It is still Sunday evening in UTC.
  await visit(ann, hoursAfterNoon(MONDAY - 1, 8), "groups");
  await ann.getByLabel("Group’s name").fill("Lunch club");
  await ann.getByLabel("Your name").fill("Ann");
  await expectAccessible(ann, "groups");
  await button(ann, "Start the group").click();
  await expect(title(ann)).toHaveText("Lunch club");
  await button(ann, "Copy invite").click();
  const inviteLink = /http\S+/.exec(await copied(ann))![0];
  const [invite, group] = [inviteLink.split("=")[1], ann.url()];
  await expectAccessible(ann, "new group");
  await endGame(ann, winsOn(MONDAY).G);
  await expect((await groupOnCard(ann)).getByRole("listitem")).toHaveText([/Ann\+1/]);

  const keys: Record<string, string> = {};
  const join = async (name: string) => {
    await callAs(server, keyOf(name), "POST", `invites/${invite}`, { player_name: name });
    keys[name] = keyOf(name);
  };
  const playDay = async (weekday: number, inBrowser: string[] = []) => {
    setClock(noonOf(MONDAY + weekday));
    const wins = winsOn(MONDAY + weekday);
    for (const [name, days] of Object.entries(WEEK)) {
      if (days[weekday] === "." || inBrowser.includes(name)) continue;
      const { mode, seed, log, rules } = wins[days[weekday] as "G" | "p"];
      await callAs(server, keys[name], "POST", "scores", { mode, seed, log, rules });
    }
  };
  for (const name of ["Cy", "Di", "Ed", "Flo", "Gus"]) await join(name);
  await playDay(0, ["Ann", "Bo"]);

  await visit(bo, hoursAfterNoon(MONDAY, 6), inviteLink);
  await expect(title(bo)).toHaveText("Ann invited you to Lunch club");
  await expectAccessible(bo, "invite");
  await bo.getByLabel("Your name").fill("Bo");
  await bo.keyboard.press("Enter");
  await expect(board(bo)).toHaveAttribute("data-seed", `${MONDAY}`);
  await expect(note(bo)).toContainText("You have joined Lunch club, where this Daily earns points.");
  await playLog(bo, winsOn(MONDAY).G.log);
  await expect(endCard(bo).getByRole("img", { name: "5 of 7 have played" })).toBeVisible();
  const onCard = await groupOnCard(bo);
  await expect(onCard.getByRole("listitem")).toHaveText([/Ann\+4/, /Bo\+4/, /Cy\+1/, /Di\+1/, /Ed\+1/]);
  await expect(onCard).toContainText("No result yet: Flo and Gus");
  await expectAccessible(bo, "end card");

  await onCard.getByRole("link", { name: /Cy/ }).click();
  const [own, other] = ["Your game", "Their game"].map((name) => bo.getByRole("region", { name }));
  await expect(other).toContainText("Cy");
  await expect(other.getByRole("img")).toHaveCount(winsOn(MONDAY).p.guesses!.length);
  await expect(own.getByRole("img")).toHaveCount(winsOn(MONDAY).G.guesses!.length);
  await button(bo, "Step").click();
  await expect(other).toContainText("Move 1");
  await expectAccessible(bo, "side by side");
  await go(bo, group.slice(server.url.length));
  await expect(bo.getByText("Ann and Bo share the lead with 4 points")).toBeVisible();

  Object.assign(keys, { Ann: await keyOn(ann), Bo: await keyOn(bo) });
  for (const weekday of [1, 2, 3, 4, 5, 6]) {
    if (weekday === 3) await join("Hal");
    await playDay(weekday, weekday === 6 ? ["Bo"] : []);
  }
  // Bo's Sunday evening is Ann's next week.
  const sundayEvening = hoursAfterNoon(MONDAY + 6, 17);
  await visit(bo, sundayEvening, group);
  await expect(rowsOf(bo)).toHaveCount(8);
  await expectAccessible(bo, "week");
  await endGame(bo, winsOn(MONDAY + 6).G);
  await bo.setViewportSize({ width: 360, height: 640 });
  await expect(link(bo, "Next: Merge"), "a long group leaves the way on in view").toBeInViewport({ ratio: 1 });
  await expect((await groupOnCard(bo)).getByRole("listitem").filter({ hasText: "Bo+4" })).toBeVisible();
  await visit(ann, sundayEvening, group);
  await expect(ann.getByText("Last week: Ann leads with 20 points, until Tuesday")).toBeVisible();
  await expect(rowsOf(ann).locator(".rank-number"), "no points, no rank").toHaveText(Array(8).fill("–"));

  await visit(ann, hoursAfterNoon(MONDAY + 8, -0.1), group);
  await expect(ann.getByText("Last week: Ann leads with 20 points, until Tuesday")).toBeVisible();
  await visit(ann, hoursAfterNoon(MONDAY + 8, 0.1), group);
  await expect(ann.getByText("Last week: Ann won with 20 points")).toBeVisible();
  await link(ann, "Earlier").click();
  await expect(ann.getByText("Ann won with 20 points", { exact: true })).toBeVisible();
  await expect(rowsOf(ann).nth(1).getByRole("cell", { name: /not counted/ })).toHaveCount(2);
  await button(ann, "Copy standings").click();
  const table = "1. Ann 20 👑\n2. Bo 19\n3. Cy 16\n4. Hal 15\n5. Di 5\n6. Ed 3\n6. Flo 3\n8. Gus 1";
  expect(await copied(ann)).toBe(`Lunch club · Wordkiln, 1 to 7 February\n${table}`);
  await expectAccessible(ann, "closed week");

  await callAs(server, await keyOn(ann), "PATCH", `groups/${group.split("=")[1]}`, { modes: ["merge-daily"] });
  await reload(ann);
  await expect(ann.getByText("Ann won with 20 points", { exact: true })).toBeVisible();
  await ann.evaluate(() => navigator.clipboard.writeText(""));
  await button(ann, "Copy standings").click();
  expect(await copied(ann), "a closed week stays whole").toBe(`Lunch club · Wordkiln, 1 to 7 February\n${table}`);
});

test("an invite is pasted, and the next host runs the group", async ({ page, server, problems }) => {
  problems.allow(/status of 4\d\d .*\/api\//);
  const call = (name: string, method: string, path: string, body?: object) =>
    callAs(server, keyOf(name), method, path, body);
  const { id, invite } = await call("Ann", "POST", "groups", { name: "<i>Tea</i>", player_name: "<b>Ann" });
  await arrive(page, "leaderboard");
  await link(page, "Start a group").click();
  await page.getByLabel("Paste an invite").fill(`Join us! ${server.url}#/join?invite=${invite.toLowerCase()}.`);
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("<b>Ann invited you to <i>Tea</i>");
  await page.getByLabel("Your name").fill("x".repeat(21));
  await page.keyboard.press("Enter");
  await expect(page.getByText("A name has 1 to 20 characters.")).toBeVisible();
  await page.getByLabel("Your name").fill("Bo");
  await page.keyboard.press("Enter");
  await expect(board(page)).toBeVisible();

  await page.goBack();
  await expect(title(page), "a member is not asked to join again").toHaveText("You are in <i>Tea</i>");
  await link(page, "Play Word Daily").click();
  await expect(board(page)).toBeVisible();

  await call("Cy", "POST", `invites/${invite}`, { player_name: "Cy" });
  const { player } = await postAs(server, "Cy", newestGame("word-daily", "thinker", dailyNumber()));
  await go(page, `compare?group=${id}&mode=word-daily&day=${dailyNumber()}&player=${player}`);
  await expect(page.getByText("Finish this Daily first")).toBeVisible();
  for (const [mode, bots] of [["merge-daily", ["greedy", "fixed"]], ["stack-daily", ["solver", "greedy"]]] as const) {
    const [own, other] = bots.map((bot) => newestGame(mode, bot, dailyNumber()));
    await postAs(server, "Cy", other);
    await endGame(page, own);
    await (await groupOnCard(page)).getByRole("listitem").filter({ hasText: "Bo" }).waitFor();
    await endCard(page).getByRole("link", { name: /^Cy/ }).click();
    const result = mode === "stack-daily" ? `${grouped(other.score)} points` : /moves|Not cleared/;
    await expect(page.getByRole("region", { name: "Their game" })).toContainText(result);
    await expectAccessible(page, mode);
  }
  await go(page, "modes");
  await link(page, "Groups").click();
  await expect(page.getByRole("link", { name: "<i>Tea</i>" })).toBeVisible();
  await expectAccessible(page, "list of groups");

  await call("Ann", "DELETE", `groups/${id}/members/me`);
  await go(page, `group?id=${id}`);
  await page.getByText("Host’s settings").click();
  await page.getByLabel("Group’s name").fill("Coffee");
  await page.getByRole("checkbox", { name: "Merge Daily" }).uncheck();
  await button(page, "Save").click();
  await expect(title(page)).toHaveText("Coffee");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Word", "Stack"]);
  await expectAccessible(page, "host");
  await button(page, "Remove Cy").click();
  await button(dialog(page), "Remove").click();
  await expect(rowsOf(page)).toHaveCount(1);
  const second = await page.getByText(/\/join\?/).innerText();
  await button(page, "Replace the invite").click();
  await button(dialog(page), "Replace").click();
  await expect(page.getByText(/\/join\?/)).not.toHaveText(second);
  await button(page, "Leave this group").click();
  await button(dialog(page), "Leave").click();
  await expect(page.getByText("One link for all of you.")).toBeVisible();
  await go(page, `join?invite=${invite}`);
  await expect(page.getByText("This invite has been replaced")).toBeVisible();
});

test("a server that is away costs no half-typed name, and each Retry is seen", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource/);
  await arrive(page, "devices");
  await button(page, "Make a link code").click();
  await expect(page.getByText("This device is in step.")).toBeVisible();
  const { id, invite } = await callAs(server, await keyOn(page), "POST", "groups", { name: "Tea" });
  await go(page, `group?id=${id}`);
  await page.getByText("Host’s settings").click();
  await page.getByLabel("Group’s name").fill("Coff");
  await server.stop();
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(button(page, "Retry")).toBeVisible();
  await expect(page.getByLabel("Group’s name")).toHaveValue("Coff");

  await go(page, `join?invite=${invite}`);
  await expect(title(page)).toHaveText("The invite did not open");
  await page.route("**/api/invites/*", () => {});
  await button(page, "Retry").click();
  await expect(page.getByText("Opening it…")).toBeVisible();
});

test("the host's form sends only its changes, and an invite says how things stand", async ({ page, server, newPlayer }) => {
  await arrive(page, "groups");
  await page.getByLabel("Group’s name").fill("Tea");
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Start the group").click();
  const first = await page.getByText(/\/join\?/).innerText();
  const [group, key] = [`groups/${page.url().split("=")[1]}`, await keyOn(page)];
  await page.getByText("Host’s settings").click();
  await callAs(server, key, "PATCH", group, { modes: ["word-daily"] });
  await page.getByLabel("Group’s name").fill("Coffee");
  await button(page, "Save").click();
  await expect(title(page)).toHaveText("Coffee");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Word"]);

  const { invite } = await callAs(server, key, "POST", `${group}/invite`);
  await go(page, first.slice(server.url.length));
  await expect(title(page)).toHaveText("You are in Coffee");
  for (let seat = 2; seat <= 50; seat++) await callAs(server, keyOf(`${seat}`), "POST", `invites/${invite}`, {});
  const late = await newPlayer();
  await arrive(late, `${server.url}#/join?invite=${invite}`);
  await expect(title(late)).toHaveText("Coffee is full");
});

test("with posting off an invite promises no points, and a copied name keeps its place", async ({ page, server }) => {
  const { id, invite } = await callAs(server, keyOf("Maryam"), "POST", "groups", { name: "Tea", player_name: "مريم" });
  await arrive(page, `join?invite=${invite}`, NO_POSTS);
  await expect(page.getByText("Posting is off in Settings")).toBeVisible();
  await page.getByLabel("Your name").fill("Bo");
  await page.keyboard.press("Enter");
  await expect(note(page)).toContainText("You have joined Tea, where this Daily earns no points while posting is off.");
  await go(page, `group?id=${id}`);
  await button(page, "Copy standings").click();
  expect((await copied(page)).split("\n").slice(1).sort()).toEqual(["– Bo 0", "– \u2068مريم\u2069 0"]);
});

test("a named challenge goes out, and its answer comes back", async ({ page, newPlayer }) => {
  const named = (name: string) => stored("player", { key: keyOf(name), name, id: null, renamed: false });
  const [good, poor] = ["thinker", "fixed"].map((bot) => botGame("word-practice", bot, 3, 2));
  await finish(page, poor, named("Zoë & co"));
  await button(endCard(page), "Copy result").click();

  const bo = await newPlayer();
  await arrive(bo, /http\S+/.exec(await copied(page))![0], named("Bo"));
  await expect(note(bo)).toContainText("Zoë & co challenges you. This game is unranked.");
  await expectAccessible(bo, "challenge");
  await playLog(bo, good.log);
  await expect(endCard(bo)).toContainText("You beat Zoë & co’s challenge");
  await button(endCard(bo), "Send my result back").click();
  await expectAccessible(bo, "challenge's card");

  await page.goto(/http\S+/.exec(await copied(bo))![0]);
  await expect(title(page)).toHaveText("Bo beat your challenge");
  await expect(page.locator(".duel-side")).toHaveText([poor, good].map(({ moves }) => new RegExp(`· ${moves} moves`)));
  await expectAccessible(page, "answer");
});

test("with no server, groups and devices say so, and play goes on", async ({ page, host, problems }) => {
  problems.allow(/status of (404|405|501) .*\/api\//);
  const said = page.getByText("This copy of Wordkiln has no leaderboard server.");
  await arrive(page, `${host.url}#/devices`);
  await button(page, "Make a link code").click();
  await expect(said).toBeVisible();
  await go(page, "join?invite=0123456789ABCDEF");
  await expect(title(page)).toHaveText("This invite does not work");
  await expect(said).toBeVisible();
  await link(page, "Play the Daily").click();
  await expect(board(page)).toBeVisible();
});
