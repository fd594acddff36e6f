import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { playOpening } from "./support/games.ts";
import { board, expectBoard, open, storeBeforeStart, untilPlayable } from "./support/page.ts";
import { nextButton } from "./support/table.ts";

const note = (page: Page) => page.locator(".fatal-note");
const settings = (theme: string) => JSON.stringify({ v: 1, data: { theme } });

test.describe("the theme is right before anything is painted, and stays", () => {
  const cases = [
    { stored: undefined, device: "dark", theme: "tenmoku" },
    { stored: undefined, device: "light", theme: "zellige" },
    { stored: settings("raku"), device: "light", theme: "raku" },
    { stored: settings("majolica"), device: "dark", theme: "majolica" },
    { stored: settings("device"), device: "dark", theme: "tenmoku" },
    { stored: settings("device"), device: "light", theme: "zellige" },
    { stored: settings("celadon"), device: "dark", theme: "tenmoku" },
    { stored: "{", device: "dark", theme: "tenmoku" },
  ] as const;
  for (const { stored, device, theme } of cases) {
    test(`${stored ?? "nothing"} stored, on a ${device} device: ${theme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme: device });
      if (stored) await storeBeforeStart(page, { "wordkiln:settings": stored });
      await page.addInitScript(() => {
        const themes = new Set();
        new MutationObserver(() => document.body && themes.add(document.documentElement.dataset.theme)).observe(
          document,
          { subtree: true, childList: true, attributeFilter: ["data-theme"] },
        );
        Object.assign(window, { themesShown: themes });
      });
      await open(page);
      await expect(board(page)).toBeVisible();
      expect(await page.evaluate("[...themesShown]")).toEqual([theme]);
    });
  }
});

test("the frame shows while the app downloads, and fonts never hold the game up", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/app-*.wasm", (route) => released.then(() => route.continue()));
  await page.route("**/*.woff2", () => {});
  await page.goto("play", { waitUntil: "domcontentloaded" });
  await expect(page.locator("#shell")).toBeVisible();
  release();
  await untilPlayable(page);
  await expect(page.locator("#shell")).toHaveCount(0);
  await playOpening(page, "word-daily");
});

for (const path of ["join?invite=abc", "play?mode=merge-daily"]) {
  test(`while the app downloads, ${path} says so, and shows nothing of Word`, async ({ page }) => {
    await page.route("**/app-*.wasm", () => {});
    await page.goto(path, { waitUntil: "domcontentloaded" });
    await expect(page.locator("#shell")).toHaveText("Wordkiln Warming the kiln…", { useInnerText: true });
  });
}

// The page's script has each text too, with its translations, but not after a tag.
for (const { path, part, other, lastText } of [
  { path: "play", part: ".board", other: ".shelf", lastText: ">Warming the kiln" },
  { path: "", part: ".shelf", other: ".board", lastText: ">New each day" },
]) {
  test(`the stand-in at /${path} shows only when the page has brought all of it, so that it cannot jump`, async ({ page, server }) => {
    const url = server.url + path;
    const html = await (await page.request.get(url)).text();
    await page.route("**/app-*.wasm", () => {});
    for (const [upTo, visible] of [[lastText, false], ["<noscript>", true]] as const) {
      await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: html.split(upTo)[0] }));
      await page.goto(url, { waitUntil: "domcontentloaded" });
      await expect(page.locator(`#shell ${part}`)).toHaveCount(1);
      await expect(page.locator(`#shell ${part}`)).toBeVisible({ visible });
      await expect(page.locator(`#shell ${other}`)).toBeHidden();
    }
  });
}

test("a page that may not ask for a service worker starts all the same", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "serviceWorker", {
      get() {
        throw new DOMException("Sandboxed", "SecurityError");
      },
    });
  });
  await page.goto("play");
  await expect(page.locator("[data-board] [data-tile]").first()).toBeVisible();
});

test("a browser without scripts is told so", async ({ newPlayer }) => {
  const page = await newPlayer({ javaScriptEnabled: false });
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Wordkiln needs JavaScript" })).toBeInViewport();
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(note(page)).toContainText("needs WebAssembly");
  await expect(note(page)).toBeInViewport();
});

for (const file of ["app-*.wasm", "app-*.js"]) {
  test(`a failed download of ${file} is explained, and Reload recovers`, async ({ page, problems }) => {
    problems.allow(/ERR_FAILED|Failed to fetch|wasm_bindgen is not defined/);
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.goto("./");
    await expect(note(page)).toContainText("did not load");
    await note(page).getByRole("button", { name: "Reload" }).click();
    await nextButton(page).click();
    await playOpening(page, "word-daily");
  });
}

test("after a crash, a note offers Reload, which returns the game", async ({ page }) => {
  await open(page, "play?mode=merge-classic");
  const state = await playOpening(page, "merge-classic");
  // All that the app's panic hook does. No input is known to cause a real panic.
  await page.evaluate(() => document.documentElement.setAttribute("data-crashed", ""));
  await expect(note(page)).toContainText("your game is saved");
  await expect(note(page)).toBeFocused();
  await note(page).getByRole("button", { name: "Reload" }).click();
  await expect(note(page)).toHaveCount(0);
  await expectBoard(page, state);
});

test("a worker whose wasm is missing reports an error", async ({ page, host, problems }) => {
  problems.allow(/404|WebAssembly|failed to fetch Wasm/);
  host.missing = /worker-.*\.wasm/;
  await open(page, `${host.url}play`);
  const event = await page.evaluate(() => {
    const worker = new Worker(document.querySelector<HTMLMetaElement>('meta[name="asset:worker"]')!.content);
    worker.postMessage({ job: '"Selftest"' });
    return new Promise((resolve) => (worker.onerror = worker.onmessage = ({ type }: Event) => resolve(type)));
  });
  expect(event).toBe("error");
});
