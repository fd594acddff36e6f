import type { Page } from "@playwright/test";
import { deviceOf, groupCard, MONDAY, resultOf, startClub, wallIn, wordGame } from "./support/club.ts";
import { go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { playLog, reload } from "./support/page.ts";
import { postAs } from "./support/rivals.ts";
import type { Server } from "./support/server.ts";
import { noonOf, savedGame } from "./support/stored.ts";
import { actionsOf, button, endCard, link } from "./support/table.ts";
import { takeClock } from "./support/together.ts";

test.use({ reducedMotion: "reduce" });

/** On this day `greedy` wins after the first 13 actions of the game that `fixed` loses. */
const [DAY, KEPT] = [MONDAY + 2, 13];

/** Opens Di's lost game on the device of Bo, who has won. */
async function openLoss(page: Page, server: Server) {
  const [lost, won] = ["fixed", "greedy"].map((bot) => wordGame(bot, DAY));
  (await takeClock(server))(noonOf(DAY));
  const { id } = await startClub(server, "Tea", ["Di", "Bo"]);
  await postAs(server, "Di", lost);
  await postAs(server, "Bo", won);
  await startOn(page, DAY, { ...(await deviceOf(server, "Bo")), ...savedGame(won) }, `group?id=${id}`);
  await button(resultOf(page, "Di"), "Mend it").click();
  return { lost, won };
}

test("a mend that is won offline is kept over a reload, and sent when the server is back", async ({ page, server, problems }) => {
  problems.allow(/ERR_(FAILED|INTERNET_DISCONNECTED).*\/(api\/|static\/definitions)/);
  const { won } = await openLoss(page, server);
  await page.getByRole("slider").fill(`${KEPT}`);
  await link(page, "Take over from here").click();
  await expect(page.locator(".play-tag")).toHaveText("A mend");

  await page.context().setOffline(true);
  await playLog(page, won.log.slice(KEPT));
  await expect(endCard(page)).toContainText("Your mend is kept, and is sent when the server can be reached.");

  // The group can be read again, but the mend still does not get through.
  await page.route("**/mend", (route) => route.abort());
  await page.context().setOffline(false);
  await link(endCard(page), "Back to the group").click();
  await reload(page);
  await expect(resultOf(page, "Di")).toContainText("Your mend waits to be sent.");
  await expect(button(page, "Mend it")).toHaveCount(0);

  await page.unroute("**/mend");
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await expect(resultOf(page, "Di")).toContainText("Mended by Bo");
  await go(page, "");
  await expect(wallIn(groupCard(page)).getByTitle("Di, mended by Bo")).toBeVisible();
});

test("a mend that fails leads back to the lost game", async ({ page, server }) => {
  const { lost, won } = await openLoss(page, server);
  await expect(page.getByText(/This is .?Di.?’s game/)).toBeVisible();
  const opensAt = Number(await page.getByRole("slider").inputValue());
  const rest = actionsOf(lost.log).slice(opensAt);
  expect(rest, "it opens before the last guess went wrong").toHaveLength(13);
  await link(page, "Take over from here").click();
  await expect(page.locator(".play-tag")).toHaveText("A mend");
  await playLog(page, rest.join(""));
  await expect(endCard(page)).toContainText("The tile is still cracked.");

  await button(endCard(page), "Go back further").click();
  await page.getByRole("slider").fill(`${KEPT}`);
  await link(page, "Take over from here").click();
  await playLog(page, won.log.slice(KEPT));
  await expect(endCard(page)).toContainText("Mended in gold.");
});
