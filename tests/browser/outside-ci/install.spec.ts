import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { expectSelftestToPass, playEachGame } from "../support/games.ts";
import { ROOT } from "../support/program.ts";
import { Server } from "../support/server.ts";

test.describe.configure({ mode: "default", timeout: 3_600_000 });

let folder = "";
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "wordkiln-install-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

function run(program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
}

async function expectWholeSiteFrom(program: string, page: Page) {
  const server = new Server([], program);
  await server.start();
  try {
    await playEachGame(page, server.url);
    await expectSelftestToPass(page, server.url);
    expect((await page.request.get(`${server.url}api/health`)).status()).toBe(200);
    await page.close();
  } finally {
    await server.dispose();
  }
}

test("the archive's program serves the whole site from any folder", async ({ page }) => {
  const release = () => readFileSync(join(ROOT, "dist/sw.js"), "utf8");
  const before = release();
  run("tar", "-xzf", run(join(ROOT, "scripts/package")));
  expect(release(), "the same sources build the same release").toBe(before);
  const [unpacked] = readdirSync(folder);
  await expectWholeSiteFrom(join(folder, unpacked, "wordkiln"), page);
});

test("cargo installs the last commit as one program that serves the whole site", async ({ page }) => {
  run(
    "cargo",
    "install",
    "--quiet",
    "--locked",
    "--git",
    pathToFileURL(ROOT).href,
    "--features",
    "embed",
    "--root",
    folder,
  );
  expect(readdirSync(join(folder, "bin"))).toEqual(["wordkiln"]);
  await expectWholeSiteFrom(join(folder, "bin/wordkiln"), page);
});
