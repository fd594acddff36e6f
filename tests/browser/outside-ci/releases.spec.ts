// Each release, built from its commit, is played and then updated to this one: its device, its database and its
// service worker.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { wallIn } from "../support/club.ts";
import { go } from "../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { playOpening } from "../support/games.ts";
import { dailyNumber, expectBoard, open, playLog, reload, returnTo, untilPlayable } from "../support/page.ts";
import { DIST, PROGRAM, ROOT } from "../support/program.ts";
import { acceptOffer, assetOf, clearHttpCache, untilInstalled } from "../support/release.ts";
import { rowsOn } from "../support/rivals.ts";
import { actionsOf, arrive, botGame, button, dailyTiles, endCard, expectGame, figure } from "../support/table.ts";
import { callAs, keyOn } from "../support/together.ts";
import { bestGame } from "../support/worker.ts";

const RELEASES = [
  { commit: "23df604", rules: 1, hasGroups: false },
  { commit: "5b0d297", rules: 2, hasGroups: true },
];

test.describe.configure({ mode: "default", timeout: 3_600_000 });
test.use({ serviceWorkers: "allow", reducedMotion: "reduce", actionTimeout: 30_000 });

/** The program has its site inside it, and is kept for the next run. */
function programOf(commit: string): string {
  const [program, target] = [commit, "build"].map((name) => join(ROOT, "target/releases", name));
  if (existsSync(program)) return program;
  const folder = mkdtempSync(join(tmpdir(), "wordkiln-release-"));
  try {
    // The server's speed is not under test, and optimising it takes minutes.
    const env = { ...process.env, CARGO_TARGET_DIR: target, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0", CARGO_PROFILE_RELEASE_LTO: "off" };
    const options = { cwd: folder, env, stdio: "pipe", maxBuffer: 1 << 26 } as const;
    execFileSync("git", ["clone", "--quiet", ROOT, "."], options);
    execFileSync("git", ["checkout", "--quiet", commit], options);
    execFileSync("scripts/build", options);
    cpSync(join(target, "release/wordkiln"), program);
  } finally {
    rmSync(folder, { recursive: true });
  }
  return program;
}

async function expectFirstWin(page: Page, mode: string) {
  await go(page, `play?mode=${mode}`);
  await expect(figure(endCard(page), "Streak")).toHaveText("1");
  await expect(endCard(page).locator(".rank")).toHaveText(/^(Rank 1|1st)/);
}

for (const { commit, rules, hasGroups } of RELEASES) {
  test(`a player of ${commit} loses nothing in the update, with a tab of it left open`, async ({ page, context, server, host, newPlayer, problems }) => {
    // The server is away for a moment, and the old tab asks for files that are gone.
    problems.allow(/ERR_(CONNECTION_REFUSED|INTERNET_DISCONNECTED|FAILED)|404.*definitions/);
    await server.stop();
    server.deleteDatabase();
    await server.startAs(programOf(commit), []);
    const word = botGame("word-daily", "thinker", dailyNumber(), rules);
    const merge = await bestGame(await newPlayer(), host, "merge-daily", dailyNumber());
    const [begun, rest] = [actionsOf(merge.log).slice(0, 5).join(""), actionsOf(merge.log).slice(5).join("")];

    await arrive(page, "#/play?mode=merge-classic");
    await untilInstalled(page);
    const [classic, oldApp] = [await playOpening(page, "merge-classic"), await assetOf(page, "app")];
    await go(page, "play?mode=word-daily");
    await expectGame(page, { ...word, log: "" });
    await playLog(page, word.log);
    await expect.poll(() => rowsOn(server, "word-daily", rules)).toHaveLength(1);
    const [posted, key] = [await rowsOn(server, "word-daily", rules), await keyOn(page)];
    let recoveryCode = "";
    if (hasGroups) {
      await callAs(server, key, "POST", "groups", { name: "Tea", player_name: posted[0].name });
      await go(page, "devices");
      await button(page, "Make a recovery code").click();
      await expect(page.getByText("This device is in step.")).toBeVisible();
      recoveryCode = await page.locator(".code").innerText();
    }
    const oldTab = await context.newPage();
    await open(oldTab, "#/play?mode=merge-daily");
    await expectGame(oldTab, { ...merge, log: "" });
    await playLog(oldTab, begun);

    await server.stop();
    await server.startAs(PROGRAM, ["--site", DIST]);
    await page.bringToFront();
    await returnTo(page);
    await acceptOffer(page);
    expect(await assetOf(page, "app")).not.toBe(oldApp);
    await expectFirstWin(page, "word-daily");
    await go(page, "play?mode=merge-classic");
    await expectBoard(page, classic);

    await oldTab.bringToFront();
    await playLog(oldTab, rest);
    await expect(endCard(oldTab)).toBeVisible();
    expect(await assetOf(oldTab, "app")).toBe(oldApp);
    await oldTab.close();

    await reload(page);
    await expectFirstWin(page, "merge-daily");
    await expectFirstWin(page, "word-daily");
    expect(await keyOn(page)).toBe(key);
    expect(await rowsOn(server, "word-daily", rules)).toMatchObject(posted);
    expect(await rowsOn(server, "merge-daily")).toMatchObject([{ player: posted[0].player }]);

    if (hasGroups) {
      const laptop = await newPlayer({ baseURL: server.url, serviceWorkers: "block" });
      await arrive(laptop, "devices");
      await laptop.getByLabel("Code", { exact: true }).fill(recoveryCode);
      await laptop.keyboard.press("Enter");
      await expect(figure(laptop, "Word")).toHaveText("1");
      await expect(figure(laptop, "Merge")).toHaveText("1");
      await go(laptop, "");
      await expect(wallIn(laptop.getByRole("region", { name: "Tea" }))).toBeVisible();
    }

    await server.stop();
    await clearHttpCache(page);
    await page.goto("./");
    await untilPlayable(page);
    await expect(dailyTiles(page).locator(".fired-tile")).toHaveCount(2);
  });
}
