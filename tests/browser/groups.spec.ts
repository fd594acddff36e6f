import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { deviceOf, groupCard, startClub, wordGame } from "./support/club.ts";
import { endGame, go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, playLog, returnTo } from "./support/page.ts";
import { keyOf, postAs } from "./support/rivals.ts";
import { stored } from "./support/stored.ts";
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
import { callAs, copied, keyOn } from "./support/together.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const rowsOf = (page: Page) => page.getByRole("table").locator("tbody tr");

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
  await expect(title(page), "a member is not asked to join again").toHaveText("Wordkiln");
  await expect(page.getByRole("region", { name: "<i>Tea</i>" })).toBeVisible();
  await link(page, "Play Word").click();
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
    const result = mode === "stack-daily" ? `${grouped(other.score)} points` : /moves|Not reached/;
    await expect(page.getByRole("region", { name: "Their game" })).toContainText(result);
    await expectAccessible(page, mode);
  }
  await go(page, "stats");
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
  const { id } = await callAs(server, await keyOn(page), "POST", "groups", { name: "Tea" });
  const { invite } = await callAs(server, keyOf("Ann"), "POST", "groups", { name: "Cake" });
  await go(page, `group?id=${id}`);
  await page.getByText("Host’s settings").click();
  await page.getByLabel("Group’s name").fill("Coff");
  await server.stop();
  await returnTo(page);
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
  await expect(page.getByRole("heading", { level: 3 }), "a new group counts only Word").toHaveText(["Word"]);
  await callAs(server, key, "PATCH", group, { modes: ["stack-daily"] });
  await page.getByLabel("Group’s name").fill("Coffee");
  await button(page, "Save").click();
  await expect(title(page)).toHaveText("Coffee");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Stack"]);

  const { invite } = await callAs(server, key, "POST", `${group}/invite`);
  await go(page, first.slice(server.url.length));
  await expect(title(page)).toHaveText("Wordkiln");
  await expect(page.getByRole("region", { name: "Coffee" })).toBeVisible();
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
  const lines = (await copied(page)).split("\n").slice(1);
  expect(lines.pop()).toBe(`${server.url}join?invite=${invite}&day=${dailyNumber()}`);
  expect(lines.sort()).toEqual(["– Bo 0", "– \u2068مريم\u2069 0"]);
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

test("a member who is taken out is told, and the group leaves their end card", async ({ page, server, problems }) => {
  problems.allow(/status of 403 .*\/api\/groups/);
  const { id, invite } = await startClub(server, "Tea", ["Ann", "Bo"]);
  await arrive(page, `join?invite=${invite}`, await deviceOf(server, "Bo"));
  await expect(groupCard(page)).toBeVisible();
  await endGame(page, wordGame("planner", dailyNumber()));
  await expect(endCard(page).getByRole("region", { name: "Tea" })).toBeVisible();

  const { player } = await callAs(server, keyOf("Bo"), "GET", "me");
  await callAs(server, keyOf("Ann"), "DELETE", `groups/${id}/members/${player}`);
  await returnTo(page);
  await expect(page.getByText(/You are no longer in .?Tea/)).toBeVisible();
  await expect(endCard(page).getByRole("region", { name: "Tea" })).toBeHidden();
});
