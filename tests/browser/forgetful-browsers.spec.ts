// Browsers that lose a streak, or keep it to themselves.

import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { endGame, go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { keyOf } from "./support/rivals.ts";
import { arrive, botGame, button, endCard, finish, link, title } from "./support/table.ts";
import { callAs } from "./support/together.ts";

test.use({ reducedMotion: "reduce" });

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const ANDROID = "AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/138.0.0.0 Mobile Safari/537.36";
const LOSS = botGame("merge-classic", "greedy", 1);
const [WIN, NEXT_WIN] = ["stack-easy", "stack-normal"].map((mode) => botGame(mode, "solver", 1));

const wipeWarning = (page: Page) => page.getByText("after a week with no visit");
const inAppNote = (page: Page) => page.getByText("your streak will stay in here");
const answerPersist = (page: Page, isGranted: boolean) =>
  page.addInitScript(`navigator.storage.persist = async () => ${isGranted}`);

/** A rank comes from the server, and so after the browser's answer. */
async function expectNoWarning(page: Page): Promise<void> {
  await expect(endCard(page)).toContainText("Rank 1");
  await expect(wipeWarning(page).or(inAppNote(page))).toHaveCount(0);
}

test.describe("Safari", () => {
  test.use({ userAgent: `${IPHONE} Version/18.5 Mobile/15E148 Safari/604.1` });

  test("a refusal to keep data is told once, at the first win, with both ways out", async ({ page }) => {
    await answerPersist(page, false);
    await finish(page, LOSS);
    await expectNoWarning(page);
    await endGame(page, WIN);
    await expect(wipeWarning(page)).toContainText("Add to Home Screen");
    await expectAccessible(page, "wipe warning");
    await link(endCard(page), "Keep my streak").click();
    await expect(title(page)).toHaveText("Your devices");
    await endGame(page, NEXT_WIN);
    await expectNoWarning(page);
  });

  test("nothing is said if it keeps the data", async ({ page }) => {
    await answerPersist(page, true);
    await finish(page, WIN);
    await expectNoWarning(page);
  });

  test("nothing is said in the installed app", async ({ page }) => {
    await answerPersist(page, false);
    await page.addInitScript(() => {
      const real = matchMedia;
      window.matchMedia = (query) => real(query.replace("standalone", "browser"));
    });
    await finish(page, WIN);
    await expectNoWarning(page);
  });

  test("nothing is said to a player with a recovery code", async ({ page }) => {
    await answerPersist(page, false);
    await arrive(page, "devices");
    await button(page, "Make a recovery code").click();
    await expect(page.getByText("This device", { exact: true })).toBeVisible();
    await endGame(page, WIN);
    await expectNoWarning(page);
  });
});

test("a browser that refuses to keep data, but does not wipe it, is given no warning", async ({ page }) => {
  await answerPersist(page, false);
  await finish(page, WIN);
  await expectNoWarning(page);
});

const IN_APP = {
  Instagram: `${IPHONE} Mobile/15E148 Instagram 385.0.0.28.93 (iPhone15,2; iOS 18_5; en_GB)`,
  Facebook: `${IPHONE} Mobile/15E148 [FBAN/FBIOS;FBAV/518.0.0.52.100]`,
  "an Android app": `Mozilla/5.0 (Linux; Android 15; Pixel 8; wv) ${ANDROID}`,
};

for (const [app, userAgent] of Object.entries(IN_APP)) {
  test.describe(`in the browser of ${app}`, () => {
    test.use({ userAgent });

    test("an invite and one end card say that the streak stays there", async ({ page, server }) => {
      const { invite } = await callAs(server, keyOf("Ann"), "POST", "groups", { name: "Tea", player_name: "Ann" });
      await answerPersist(page, false);
      await arrive(page, `join?invite=${invite}`);
      await expect(inAppNote(page)).toContainText("Open in browser");
      await expect(button(page, "Join and play")).toBeInViewport();
      await endGame(page, LOSS);
      await expect(endCard(page)).toContainText("your streak will stay in here");
      await go(page, "how");
      await endGame(page, WIN);
      await expectNoWarning(page);
    });
  });
}
