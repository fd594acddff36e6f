// The service worker, and the releases that it serves.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { untilPlayable } from "./page.ts";
import { DIST } from "./program.ts";

/** The address of one of the page's assets, from the site's root. */
export async function assetOf(page: Page, name: string): Promise<string> {
  return (await page.locator(`meta[name="asset:${name}"]`).getAttribute("content")) as string;
}

export async function untilInstalled(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

export const offer = (page: Page) => page.getByRole("button", { name: "Reload" });

export async function acceptOffer(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent("load"), offer(page).click()]);
  await untilPlayable(page);
}

export function cachedUrls(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
}

/** Empties the HTTP cache, which could otherwise pass for the service worker. */
export async function clearHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Copies the built site into `folder` as a release in which every hash, and so every file's name, has changed. */
export function makeNextRelease(folder: string): string {
  const rehash = (text: string) => text.replace(/\b[0-9a-f]{12}\b/g, (hash) => [...hash].reverse().join(""));
  mkdirSync(join(folder, "static"), { recursive: true });
  const inStatic = readdirSync(join(DIST, "static")).map((name) => `static/${name}`);
  for (const path of [...readdirSync(DIST), ...inStatic].filter((path) => !/^static$|\.(br|gz)$/.test(path))) {
    const [from, to] = [join(DIST, path), join(folder, rehash(path))];
    if (/\.html$|\.js$/.test(path)) writeFileSync(to, rehash(readFileSync(from, "utf8")));
    else cpSync(from, to, { recursive: true });
  }
  return folder;
}
