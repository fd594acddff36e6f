import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { board, open } from "./support/page.ts";
import { DIST } from "./support/program.ts";

const CEILING = 450_000;
const ALLOWANCE = 1.03;
const measured: number = JSON.parse(readFileSync(join(import.meta.dirname, "budget.json"), "utf8")).firstDownloadBytes;

function sizeAfterBrotli(path: string) {
  return statSync([`${DIST}/${path}.br`, `${DIST}/${path}`].find(existsSync)!).size;
}

test("the first download stays within its budget", async ({ page, server }) => {
  // A headless browser may skip the two files that an ordinary one fetches for its tab.
  const paths = new Set(["icon.svg", "manifest.webmanifest"]);
  let isPlayable = false;
  page.on("request", (request) => {
    // The worker, which finds par, follows a second after the game can be played.
    const isForPar = isPlayable && request.url().includes("/worker-");
    if (!isForPar) paths.add(request.isNavigationRequest() ? "index.html" : request.url().replace(server.url, ""));
  });
  await open(page, "play");
  isPlayable = true;
  await expect(board(page)).toBeVisible();
  await page.evaluate(async () => void (await document.fonts.ready));

  const files = [...paths]
    .filter((path) => !path.startsWith("data:"))
    .map((path) => ({ path, bytes: sizeAfterBrotli(path) }));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.table([...files, { path: "First download", bytes: total }]);
  expect(files.filter(({ path }) => /\.(wasm|woff2)$/.test(path))).toHaveLength(3);
  expect(total, "the ceiling is fixed").toBeLessThanOrEqual(CEILING);
  expect(total, "if the growth is meant, put the new total in budget.json").toBeLessThanOrEqual(measured * ALLOWANCE);
});
