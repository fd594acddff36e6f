import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.ts";
import { expectSelftestToPass, playEachGame, playOpening } from "./support/games.ts";
import { board, expectBoard, open, reload } from "./support/page.ts";
import { DIST, replay } from "./support/program.ts";
import { assetOf } from "./support/release.ts";
import { goTo, nextButton } from "./support/table.ts";

const DEEP_LINK = "play?mode=merge-classic&seed=7";

test.describe("on a plain static host, under a sub-path", () => {
  test("every game and the worker run, and no request leaves the sub-path", async ({ page, context, host }) => {
    const requests: string[] = [];
    context.on("request", (request) => requests.push(request.url()));
    await playEachGame(page, host.url);
    await expectSelftestToPass(page, host.url);
    expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
  });

  const links = [
    ["404.html", `#/${DEEP_LINK}`],
    ["404.html", DEEP_LINK],
    ["404.html", DEEP_LINK.replace("play", "Play")],
    ["404.html", DEEP_LINK.replace("?", "/?")],
    ["index.html", DEEP_LINK.replace("play", "Play")],
  ] as const;
  for (const [fallback, link] of links) {
    test(`${link} opens its game where ${fallback} answers a missing file`, async ({ page, host, problems }) => {
      problems.allow(/404.*\/Play/);
      host.fallback = fallback;
      await page.goto(host.url + link);
      await expect(board(page)).toHaveAttribute("data-seed", "7");
      await expectBoard(page, replay("merge-classic", 7, ""));
    });
  }

  test("a screen reached by the menu survives a reload", async ({ page, host, problems }) => {
    problems.allow(/404.*api\/health/);
    await open(page, host.url);
    await goTo(page, "Settings");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
    await reload(page);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  });

  test("an address outside the site says that nothing is there", async ({ page, host, problems }) => {
    problems.allow(/404/);
    await page.goto(new URL("/elsewhere/play", host.url).href);
    await expect(page.getByText("There is nothing at this address.")).toBeVisible();
  });
});

test.describe("the single file", () => {
  test("plays from disk with no request, and keeps its games", async ({ page, context }, info) => {
    const path = info.outputPath("my games (1).html");
    copyFileSync(`${DIST}/wordkiln.html`, path);
    const file = pathToFileURL(path).href;
    const requests = new Set<string>();
    context.on("request", (request) => requests.add(request.url().split("#")[0]));

    await open(page, file);
    await expect(nextButton(page)).toHaveText("Play Word");
    await playEachGame(page, file);
    await expectSelftestToPass(page, file);
    await page.goto(`${file}#/play?mode=merge-big`);
    await goTo(page, "Modes");
    await expect(page.locator("main img")).toHaveJSProperty("naturalWidth", 1200);
    await page.goBack();
    await expect(board(page)).toHaveAttribute("data-mode", "merge-big");

    await page.goto(`${file}#/${DEEP_LINK}`);
    await expect(board(page)).toHaveAttribute("data-seed", "7");
    const state = await playOpening(page, "merge-classic");
    await reload(page);
    await expectBoard(page, state);

    await page.goto(`${file}#/settings`);
    await expect(page.getByLabel("Sound")).toBeVisible();
    await expect(page.locator("main"), "there is no server to post to or to link by").not.toContainText(/Post my results|posted results|Your devices/);

    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)].filter((font) => font.status === "loaded").map((font) => font.family),
    );
    expect(fonts).toEqual(expect.arrayContaining(["Young Serif", "Hanken Grotesk"]));
    expect([...requests].filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
  });

  test("also runs under the server's content security policy", async ({ page }) => {
    await expectSelftestToPass(page, "wordkiln.html");
  });
});

test("the server's policy stops a script that is not the site's own", async ({ page, problems }) => {
  problems.allow(/Content Security Policy/);
  await open(page);
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    return document.title === "ran";
  });
  expect(ran).toBe(false);
});

test("the licences of the fonts, lists and definitions ship with them", async ({ page }) => {
  await open(page);
  const licences = await (await page.request.get(await assetOf(page, "licences"))).text();
  for (const name of ["MIT License", "Young Serif", "Hanken Grotesk", "SIL OPEN FONT LICENSE", "SCOWL", "WordNet"]) {
    expect(licences).toContain(name);
  }
});
