import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { startClub } from "./support/club.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, open } from "./support/page.ts";
import { DIST } from "./support/program.ts";
import { button } from "./support/table.ts";

const CEILING = 450_000;
const ALLOWANCE = 1.03;
const measured: Record<string, number> = JSON.parse(readFileSync(join(import.meta.dirname, "budget.json"), "utf8"));

function sizeAfterBrotli(path: string) {
  return statSync([`${DIST}/${path}.br`, `${DIST}/${path}`].find(existsSync)!).size;
}

/** Opens an address until `usable` shows, and holds what that fetched to the budget of this name. */
async function expectWithinBudget(page: Page, name: string, address: string, usable: Locator) {
  // A headless browser may skip the two files that an ordinary one fetches for its tab.
  const paths = new Set(["icon.svg", "manifest.webmanifest"]);
  let isPlayable = false;
  page.on("request", (request) => {
    // The worker, which finds par, follows once the game can be played.
    const isForPar = isPlayable && request.url().includes("/worker-");
    const path = request.isNavigationRequest() ? "index.html" : new URL(request.url()).pathname.slice(1);
    if (!isForPar && !request.url().startsWith("data:") && !path.startsWith("api/")) paths.add(path);
  });
  await open(page, address);
  isPlayable = true;
  await expect(usable).toBeVisible();
  await page.evaluate(async () => void (await document.fonts.ready));

  const files = [...paths].map((path) => ({ path, bytes: sizeAfterBrotli(path) }));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.table([...files, { path: name, bytes: total }]);
  expect(total, "if the growth is meant, put the new total in budget.json").toBeLessThanOrEqual(measured[name] * ALLOWANCE);
  return { total, paths: [...paths] };
}

test("the first download stays within its budget", async ({ page }) => {
  const { total, paths } = await expectWithinBudget(page, "firstDownloadBytes", "play", board(page));
  expect(paths.filter((path) => /\.(wasm|woff2)$/.test(path))).toHaveLength(3);
  expect(total, "the ceiling is fixed").toBeLessThanOrEqual(CEILING);
});

test("so does that of the Merge Daily", async ({ page }) => {
  await expectWithinBudget(page, "mergeDailyBytes", "play?mode=merge-daily", board(page));
});

test("so does that of an invite", async ({ page, server }) => {
  const { invite } = await startClub(server, "Tea", ["Ann"]);
  await expectWithinBudget(page, "inviteBytes", `join?invite=${invite}`, button(page, "Join and play"));
});

test.describe("in French, which has the largest files", () => {
  test.use({ locale: "fr-FR" });

  test("the first download stays within its budget, with one pair of fonts", async ({ page }) => {
    const { paths } = await expectWithinBudget(page, "frenchBytes", "play", board(page));
    expect(paths.filter((path) => path.endsWith(".woff2"))).toHaveLength(2);
  });
});
