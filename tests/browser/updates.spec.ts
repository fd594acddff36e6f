import { expect, test } from "./support/fixtures.ts";
import { expectSelftestToPass, playOpening } from "./support/games.ts";
import { expectBoard, open, reload, returnTo } from "./support/page.ts";
import { acceptOffer, assetOf, cachedUrls, clearHttpCache, makeNextRelease, offer, untilInstalled } from "./support/release.ts";

test.use({ serviceWorkers: "allow" });

test.beforeEach(async ({ page, host }) => {
  await open(page, `${host.url}#/play?mode=merge-classic`);
  await untilInstalled(page);
});

test("a new release is offered, never forced, and the game is kept", async ({ page, host }, info) => {
  const old = await assetOf(page, "app");
  await expect(offer(page)).toHaveCount(0);
  host.folder = makeNextRelease(info.outputPath("next"));
  await returnTo(page);
  await expect(offer(page)).toBeVisible();
  const state = await playOpening(page, "merge-classic");

  await reload(page);
  expect(await assetOf(page, "app")).toBe(old);
  await acceptOffer(page);
  expect(await assetOf(page, "app")).not.toBe(old);
  await expectBoard(page, state);
  await expect(offer(page)).toHaveCount(0);
  await expect.poll(() => cachedUrls(page)).not.toContain(host.url + old);
  expect(await cachedUrls(page)).toContain(host.url + (await assetOf(page, "app")));
});

test("another tab plays on with its own release's files, and is offered the new one", async ({
  page,
  context,
  host,
  problems,
}, info) => {
  const old = await assetOf(page, "app");
  // Definitions are the one thing not fetched ahead; the note after a word does without.
  problems.allow(/404.*definitions/);
  const other = await context.newPage();
  await open(other, `${host.url}play`);
  host.folder = makeNextRelease(info.outputPath("next"));
  await returnTo(page);
  await acceptOffer(page);
  await clearHttpCache(page);

  // The old chunk, dictionary and worker are first needed now, when the host no longer has them.
  await other.bringToFront();
  await other.evaluate(() => (location.hash = "#/play?mode=stack-easy"));
  await playOpening(other, "stack-easy");
  await expectSelftestToPass(other);
  expect(await assetOf(other, "app")).toBe(old);

  await acceptOffer(other);
  expect(await assetOf(other, "app")).toBe(await assetOf(page, "app"));
  expect(await assetOf(other, "app")).not.toBe(old);
});

test("a half-deployed release is not installed until it is whole", async ({ page, host }, info) => {
  const old = await assetOf(page, "app");
  host.folder = makeNextRelease(info.outputPath("next"));
  host.fallback = "index.html";
  host.missing = /app-.*\.wasm/;
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(worker.state)));
  });
  expect(outcome).toBe("redundant");
  await expect(offer(page)).toHaveCount(0);

  host.missing = undefined;
  await returnTo(page);
  await acceptOffer(page);
  expect(await assetOf(page, "app")).not.toBe(old);
  await playOpening(page, "merge-classic");
});
