// Reports, and the owner's page, on a phone.

import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { endGame, go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, reload } from "./support/page.ts";
import { postAs, reportAs, rowsOn } from "./support/rivals.ts";
import { OWNER_KEY, signInAsOwner } from "./support/server.ts";
import { arrive, botGame, button, dialog, endCard, figure, groupOnCard, newestGame, title } from "./support/table.ts";

const viewport = { width: 390, height: 844 };
const PHONE = { viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" } as const;
test.use(PHONE);

const game = botGame("merge-classic", "greedy", 1);
const cases = (page: Page) => page.locator(".cases > li");
const news = (page: Page) => page.locator(".owner-outcome");

test("a player reports a name, and the owner resets it on a phone", async ({ page, server, newPlayer, problems }) => {
  problems.allow(/401.*api\/owner/);
  await postAs(server, "<img src=x>", game);
  await arrive(page, "#/leaderboard?mode=merge-classic");
  await button(page.getByRole("row", { name: "<img src=x>" }), "Report").tap();
  await page.getByLabel("What is wrong?").fill("<b>Rude</b> name");
  await button(dialog(page), "Send report").tap();
  await expect(dialog(page)).toContainText("The owner has your report.");
  await button(dialog(page), "Close").tap();
  await expect(dialog(page)).toBeHidden();

  const owner = await newPlayer(PHONE);
  const addresses: string[] = [];
  owner.on("request", (request) => addresses.push(request.url()));
  await arrive(owner, `${server.url}owner`);
  for (const wrong of ["not the key of the owner", "ключ"]) {
    await signInAsOwner(owner, wrong);
    await expect(owner.locator(".sign-in").getByRole("status")).toHaveText(/^That is not the owner.s key/);
  }
  await signInAsOwner(owner);
  await expect(figure(owner, "Games today")).toHaveText("1");
  const days = owner.getByRole("group", { name: "Players a day" }).getByRole("img");
  await expect(days.last()).toHaveAccessibleName(/: 1$/);
  await expect(cases(owner)).toHaveText([/^<img src=x>.*Reported by one player\.<b>Rude<\/b> name/]);
  await expect(cases(owner).locator("img, b")).toHaveCount(0);
  expect(await owner.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  await button(owner, "Reset name").tap();
  await button(dialog(owner), "Reset").tap();
  await expect(news(owner)).toHaveText(/^The player is now Guest\d{4}\.$/);
  await expect(news(owner)).toBeInViewport();
  await button(owner, "Dismiss").tap();
  await expect(owner.getByText("Nothing has been reported")).toBeVisible();

  await reload(page);
  await expect(page.locator("tbody bdi")).toHaveText([/^Guest\d{4}$/]);
  const kept = await owner.evaluate(() => JSON.stringify([location.href, localStorage, sessionStorage, history.state]));
  expect([kept, ...addresses].filter((text) => text.includes(OWNER_KEY))).toEqual([]);
  await reload(owner);
  await expect(owner.getByLabel("Owner’s key")).toHaveValue("");
});

test("the owner watches a copied Daily, hides and restores its player, and removes it", async ({ page, server }) => {
  const daily = botGame("merge-daily", "greedy", dailyNumber());
  const names = async () => (await rowsOn(server, `merge-daily&day=${daily.seed}`)).map(({ name }) => name);
  const original = await postAs(server, "Ann", daily);
  await reportAs(server, "Ann", await postAs(server, "Copycat", daily));
  await arrive(page, "#/owner");
  await signInAsOwner(page);
  await expect(cases(page).first()).toContainText(`The same moves as result ${original.id}`);

  await button(cases(page).first(), "Replay").tap();
  await button(dialog(page), "Watch").tap();
  await expect(board(page)).toHaveAttribute("data-mode", "merge-daily");
  await button(page, "Close").tap();

  await button(cases(page).first(), "Hide player").tap();
  await button(dialog(page), "Hide").tap();
  await expect(news(page)).toHaveText("Copycat is off the boards.");
  expect(await names()).toEqual(["Ann"]);
  await button(page, "Restore").tap();
  await expect(news(page)).toHaveText("Copycat is back on the boards.");
  expect(await names()).toEqual(["Ann", "Copycat"]);
  await button(cases(page).first(), "Remove result").tap();
  await button(dialog(page), "Remove").tap();
  await expect(news(page)).toContainText("has been removed");
  expect(await names()).toEqual(["Ann"]);
  await button(page, "Sign out").tap();
  await expect(page.getByLabel("Owner’s key")).toBeVisible();
});

test("the owner renames a reported group and finds a player, who is told", async ({ page, server, newPlayer, problems }) => {
  problems.allow(/status of 403 .*\/api\/groups/);
  await arrive(page, "groups");
  await page.getByLabel("Group’s name").fill("Rude club");
  await page.getByLabel("Your name").fill("Zoë");
  await button(page, "Start the group").tap();
  await button(page, "Report this group").tap();
  await button(dialog(page), "Send report").tap();
  await expect(dialog(page)).toContainText("The owner has your report.");
  await button(dialog(page), "Close").tap();
  await expect(dialog(page)).toBeHidden();
  const group = page.url().slice(server.url.length);
  await endGame(page, newestGame("word-daily", "thinker", dailyNumber()));
  await expect((await groupOnCard(page)).getByRole("listitem")).toHaveText([/Zoë\+1/]);

  const owner = await newPlayer(PHONE);
  await arrive(owner, `${server.url}#/owner`);
  await signInAsOwner(owner);
  await expect(cases(owner)).toHaveText([/^Rude club/]);
  await owner.getByLabel("New name").fill("Tea");
  await expectAccessible(owner, "reported group");
  await button(owner, "Rename group").tap();
  await button(dialog(owner), "Rename").tap();
  await expect(news(owner)).toHaveText("The group is now Tea.");
  await owner.getByLabel("Name", { exact: true }).fill("zo");
  await button(owner, "Search").tap();
  await expect(news(owner)).toHaveText("");
  await button(cases(owner).filter({ hasText: "Zoë" }), "Reset name").tap();
  await button(dialog(owner), "Reset").tap();
  await expect(news(owner)).toHaveText(/^The player is now Guest\d{4}\.$/);
  expect(await owner.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

  await reload(page);
  await expect(page.getByText("The site’s owner has reset your name.")).toBeVisible();
  await expect(page.getByText("The site’s owner has renamed a group that you host.")).toBeVisible();
  await expect(endCard(page).getByRole("region", { name: "Tea" })).toBeVisible();

  await owner.getByLabel("Name", { exact: true }).fill("guest");
  await button(owner, "Search").tap();
  await button(owner, "Hide player").tap();
  await button(dialog(owner), "Hide").tap();
  await expect(news(owner)).toContainText("is off the boards");
  await reload(page);
  await expect(endCard(page)).toContainText("The site’s owner has taken you off the leaderboards.");
  await button(owner, "Restore").first().tap();
  await expect(news(owner)).toContainText("is back on the boards");
  await reload(page);
  await expect(endCard(page)).toContainText("Rank 1 of 1");
  await go(page, group);
  await expect(title(page)).toHaveText("Tea");
});
