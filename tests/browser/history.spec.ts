// The address and the screen stay in step. outside-ci/other-browsers.spec.ts takes Firefox and WebKit the same way.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { type Tab, walkHistory } from "./support/history-journey.ts";
import { LONGEST } from "./support/long-game.ts";
import { board, open, reload } from "./support/page.ts";
import { DIST } from "./support/program.ts";
import { storedUnder } from "./support/stored.ts";
import { arrive, goTo, link, title } from "./support/table.ts";

function tabOf(page: Page): Tab {
  return {
    open: (url) => page.goto(url),
    back: () => page.goBack(),
    forward: () => page.goForward(),
    reload: () => page.reload({ waitUntil: "commit" }),
    click: (text) => page.locator("a, button").filter({ hasText: new RegExp(`^${text}$`) }).first().click(),
    evaluate: (expression) => page.evaluate(expression),
  };
}

test("Back, Forward, links, a typed hash and a reload agree, on the server", ({ page, server }) =>
  walkHistory(tabOf(page), server.url));

test("they agree on a host that knows only folders, under a sub-path", async ({ page, host, problems }) => {
  problems.allow(/404.*api\/health/);
  host.addsHtml = false;
  await walkHistory(tabOf(page), host.url);
});

test("they agree in the single file", ({ page }) =>
  walkHistory(tabOf(page), `${pathToFileURL(`${DIST}/wordkiln.html`).href}#/`));

test("a static host answers each path with 200, and with a preview of its own", async ({ page, host }) => {
  for (const addsHtml of [true, false]) {
    host.addsHtml = addsHtml;
    const invite = await page.request.get(`${host.url}join?invite=0123456789ABCDEF`);
    expect([invite.status(), await invite.text()]).toEqual([200, expect.stringContaining('"Join my Wordkiln group"')]);
    await page.goto(`${host.url}play?mode=merge-big&seed=42`, { waitUntil: "commit" });
    await expect(board(page)).toHaveAttribute("data-seed", "42");
    await expect(page).toHaveURL(`${host.url}play?mode=merge-big&seed=42`);
  }
});

test("no server is sent a device's code, or a log that it would refuse", async ({ page, server }) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.url().split("#")[0]));
  await arrive(page, "#/devices?code=ABCD2345");
  await reload(page);
  await expect(page).toHaveURL(`${server.url}devices#code=ABCD2345`);
  await expect(page.getByLabel("Code", { exact: true })).toHaveValue("ABCD2345");

  await go(page, `replay?mode=${LONGEST.mode}&seed=${LONGEST.seed}&log=${LONGEST.log.slice(0, 40_000)}&watch=1`);
  await reload(page);
  await expect(page.getByRole("slider")).toHaveAttribute("max", `${LONGEST.log.slice(0, 40_000).length}`);
  expect(sent.filter((url) => url.includes("ABCD2345") || url.length > 200)).toEqual([]);
});

test("a damaged link to any screen names its fault, and stores nothing", async ({ page }) => {
  await arrive(page, "how");
  const before = await storedUnder(page, "");
  const faults = {
    "leaderboard?mode=chess": "there is no such leaderboard",
    "archive?day=soon": "its day is not a puzzle’s number",
    "group?id=12": "it holds no group’s id",
    "friend?id=12": "it holds no player’s id",
    "a/../b": "There is no page at this address",
  };
  for (const [address, fault] of Object.entries(faults)) {
    await go(page, address);
    await expect(page.getByRole("main")).toContainText(fault);
  }
  expect(await storedUnder(page, "")).toEqual(before);
});

test("slow motion lasts through links and a reload", async ({ page, server }) => {
  await open(page, "?slow=1#/how");
  await goTo(page, "Settings");
  await expect(page).toHaveURL(`${server.url}settings?slow=1`);
  await reload(page);
  await expect(title(page)).toHaveText("Settings");
  await expect(page.locator("html")).toHaveAttribute("data-slow");
});

test("of a screen's links to itself, only the current ones are marked", async ({ page }) => {
  await arrive(page, "stats");
  await link(page, "Global").click();
  await link(page, "Merge").click();
  await expect(page.locator("main a[aria-current]")).toHaveText(["Global", "Merge", "Daily"]);
});
