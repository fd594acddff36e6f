// Each release, built from its commit, is played and then updated to this one: its device, its database and its
// service worker.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setDay } from "../support/clock.ts";
import { go } from "../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { playOpening } from "../support/games.ts";
import { dailyNumber, expectBoard, open, playLog, reload, returnTo } from "../support/page.ts";
import { DIST, PROGRAM, ROOT } from "../support/program.ts";
import { acceptOffer, assetOf, clearHttpCache, untilInstalled } from "../support/release.ts";
import { arrive, botGame, button, endCard, expectGame, figure } from "../support/table.ts";
import { callAs, keyOn } from "../support/together.ts";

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

for (const { commit, rules, hasGroups } of RELEASES) {
  test(`a player of ${commit} loses nothing in the update, with a tab of it left open`, async ({ page, context, server, newPlayer, problems }) => {
    // The server is away for a moment, and the old tab asks for files that are gone.
    problems.allow(/ERR_CONNECTION_REFUSED|404.*definitions/);
    await server.stop();
    server.deleteDatabase();
    await server.startAs(programOf(commit), []);
    const day = dailyNumber();
    const [yesterdays, todays] = [day - 1, day].map((seed) => botGame("word-daily", "thinker", seed, rules));

    await setDay(page, day - 1);
    await arrive(page, "#/play?mode=merge-classic");
    await untilInstalled(page);
    const [classic, oldApp] = [await playOpening(page, "merge-classic"), await assetOf(page, "app")];
    await go(page, "play?mode=word-daily");
    await expectGame(page, { ...yesterdays, log: "" });
    await playLog(page, yesterdays.log);
    await expect(endCard(page)).toContainText("Rank 1");
    const key = await keyOn(page);
    const rowsOf = async (puzzle: number) => (await callAs(server, key, "GET", `leaderboard?mode=word-daily&rules=${rules}&day=${puzzle}`)).rows;
    const [posted] = await rowsOf(day - 1);
    let recoveryCode = "";
    if (hasGroups) {
      await callAs(server, key, "POST", "groups", { name: "Tea", player_name: posted.name });
      await go(page, "devices");
      await button(page, "Make a recovery code").click();
      await expect(page.getByText("This device is in step.")).toBeVisible();
      recoveryCode = await page.locator(".code").innerText();
    }

    await setDay(page, day);
    await go(page, "how");
    await reload(page);
    const oldTab = await context.newPage();
    await open(oldTab, "#/play?mode=word-daily");
    await expectGame(oldTab, { ...todays, log: "" });
    await playLog(oldTab, todays.log.slice(0, 5));

    await server.stop();
    await server.startAs(PROGRAM, ["--site", DIST]);
    await page.bringToFront();
    await returnTo(page);
    await acceptOffer(page);
    expect(await assetOf(page, "app")).not.toBe(oldApp);
    await go(page, "play?mode=merge-classic");
    await expectBoard(page, classic);

    await oldTab.bringToFront();
    await playLog(oldTab, todays.log.slice(5));
    await expect(endCard(oldTab)).toBeVisible();
    expect(await assetOf(oldTab, "app")).toBe(oldApp);
    await oldTab.close();

    await open(page, "play?mode=word-daily");
    await expect(figure(endCard(page), "Streak")).toHaveText("2");
    expect(await keyOn(page)).toBe(key);
    expect(await rowsOf(day - 1)).toMatchObject([posted]);
    await expect.poll(() => rowsOf(day)).toMatchObject([{ player: posted.player }]);

    if (hasGroups) {
      await go(page, "devices");
      await expect(page.getByText("This device is in step.")).toBeVisible();
      const laptop = await newPlayer({ serviceWorkers: "block" });
      await arrive(laptop, "devices");
      await laptop.getByLabel("Code", { exact: true }).fill(recoveryCode);
      await laptop.keyboard.press("Enter");
      await expect(figure(laptop, "Word")).toHaveText("2");
      await go(laptop, "groups");
      await expect(laptop.getByRole("link", { name: "Tea" })).toBeVisible();
    }

    await server.stop();
    await clearHttpCache(page);
    await open(page, "./");
    await expect(page.getByText("Streak 2")).toBeVisible();
  });
}
