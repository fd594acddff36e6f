import { cpSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { expectSelftestToPass, playEachGame, playOpening } from "./support/games.ts";
import { board, dailyNumber, open } from "./support/page.ts";
import { DIST } from "./support/program.ts";
import { assetOf, cachedUrls, clearHttpCache, untilInstalled } from "./support/release.ts";

test.use({ serviceWorkers: "allow" });

const UNREACHABLE = /ERR_CONNECTION_REFUSED|ERR_FAILED/;
const statusOf = (page: Page, url: string) =>
  page.evaluate(
    (url) =>
      fetch(url).then(
        ({ status }) => status,
        () => "failed",
      ),
    url,
  );

test("after one visit, every game, picture and tomorrow's Daily work with no server", async ({
  page,
  context,
  server,
  problems,
}) => {
  await open(page);
  await untilInstalled(page);
  await server.stop();
  await clearHttpCache(page);
  await page.close();
  problems.allow(new RegExp(`(${UNREACHABLE.source}).*/(api|static/definitions)`));

  const offline = await context.newPage();
  await playEachGame(offline, server.url);
  await expectSelftestToPass(offline, server.url);
  for (const name of ["modes-picture", "how-picture", "licences"]) {
    expect(await statusOf(offline, await assetOf(offline, name)), name).toBe(200);
  }

  const tomorrow = new Date(Date.now() + 86_400_000);
  await context.clock.setSystemTime(tomorrow);
  await open(offline, `play?mode=word-daily&seed=${dailyNumber(tomorrow)}&rules=3`);
  await expect(board(offline)).toHaveAttribute("data-seed", `${dailyNumber(tomorrow)}`);
  await playOpening(offline, "word-daily");
});

test("definitions are cached only on use, and the API never", async ({ page, server, problems }) => {
  await open(page);
  await untilInstalled(page);
  const definitions = await assetOf(page, "definitions");
  expect([await statusOf(page, `${definitions}2a.txt`), await statusOf(page, "api/health")]).toEqual([200, 200]);
  const onUse = async () => (await cachedUrls(page)).filter((url) => /definitions|api/.test(url));
  await expect.poll(onUse).toEqual([`${server.url}${definitions}2a.txt`]);

  await server.stop();
  await clearHttpCache(page);
  problems.allow(UNREACHABLE);
  expect([await statusOf(page, `${definitions}2a.txt`), await statusOf(page, "api/health")]).toEqual([200, "failed"]);
});

test("HTML with status 200 for a missing file is a failure, and is not cached", async ({ page, host, problems }) => {
  problems.allow(/404/);
  host.fallback = "index.html";
  await open(page, `${host.url}play`);
  await untilInstalled(page);
  const shard = `${await assetOf(page, "definitions")}2a.txt`;
  host.missing = /2a\.txt/;
  expect(await statusOf(page, shard)).toBe(404);
  await statusOf(page, "api/health");
  expect((await cachedUrls(page)).filter((url) => /2a\.txt|api/.test(url))).toEqual([]);

  host.missing = undefined;
  expect(await statusOf(page, shard)).toBe(200);
});

test("an edit to config.json shows at once, and the last one is kept for offline", async ({
  page,
  host,
  problems,
}, info) => {
  await open(page, `${host.url}play`);
  await untilInstalled(page);
  const api = () => page.evaluate(async () => (await (await fetch("config.json")).json()).api);
  expect(await api()).toBe("api");

  host.folder = info.outputPath("edited");
  cpSync(DIST, host.folder, { recursive: true });
  writeFileSync(`${host.folder}/config.json`, '{"api": "elsewhere"}');
  expect(await api()).toBe("elsewhere");

  await host.stop();
  await clearHttpCache(page);
  problems.allow(UNREACHABLE);
  expect(await api()).toBe("elsewhere");
});

test("on a slow network, the stored config.json comes within the page's two seconds", async ({ page, host }) => {
  await open(page, `${host.url}play`);
  await untilInstalled(page);
  const api = () =>
    page.evaluate(async () => (await (await fetch("config.json", { signal: AbortSignal.timeout(2000) })).json()).api);
  expect(await api()).toBe("api");
  host.stalled = /config\.json/;
  expect(await api()).toBe("api");
});

test("the browser finds the app installable", async ({ page }) => {
  await open(page);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const { icons } = await (await page.request.get("manifest.webmanifest")).json();
  const linked = await page
    .locator('link[rel$="icon"], meta[property="og:image"]')
    .evaluateAll((tags) => tags.map((tag) => tag.getAttribute("href") ?? tag.getAttribute("content")));
  for (const url of [...icons.map(({ src }: { src: string }) => src), ...linked]) {
    expect((await page.request.get(url)).headers()["content-type"], url).toMatch(/^image\//);
  }
});
