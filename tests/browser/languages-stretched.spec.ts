// In a made-up language that is longer than any real one, no English is left and nothing is cut off.

import { deviceOf, groupCard, startClub, wallIn, wordGame } from "./support/club.ts";
import { go, replayOf, startOn } from "./support/device.ts";
import { faultsOn, stops, TOURS } from "./support/displays.ts";
import { expect, test } from "./support/fixtures.ts";
import { GUIDE_KEYS } from "./support/games.ts";
import { dailyNumber, open } from "./support/page.ts";
import { postAs } from "./support/rivals.ts";
import { englishOn, stretchMessages } from "./support/stretched.ts";
import { botGame, button } from "./support/table.ts";

const NARROW = { width: 320, height: 568 };
const UNTRANSLATED = [
  /Wordkiln|Zellige|Tenmoku|Raku/,
  // The language of the words, which is always given its own name.
  /English/,
  /http\S+|Chrome|Linux/,
  /The breakfast club|Annabel Lee|Maximilian Featherby|Guest\d{4}|\b(Bo|Cy|Di|Ed|Flo|Gus)\b/,
];
const EXEMPT = new RegExp(UNTRANSLATED.map(({ source }) => source).join("|"), "g");

test.use({ reducedMotion: "reduce", viewport: NARROW });
test.describe.configure({ timeout: 120_000 });

/** What the tours of the displays pass by. */
const byways: (typeof TOURS)[string] = async (page, server, look) => {
  const { screen, openDialog } = stops(page, look);
  const today = dailyNumber();
  const { id, invite } = await startClub(server, "The breakfast club", ["Bo", "Cy"]);
  const { player } = await postAs(server, "Cy", wordGame("greedy", today));
  await startOn(page, today, await deviceOf(server, "Bo"), `join?invite=${invite}`);
  await expect(wallIn(groupCard(page))).toBeVisible();
  await go(page, `group?id=${id}`);
  await page.getByText("Host’s settings").click();
  await look("the host's settings");
  await button(page, "Leave this group").click();
  await openDialog("leaving a group");
  await screen("a friend's link", `friend?id=${player}`, "Friend added");
  await screen("friends", "leaderboard?scope=friends", "Your friends");
  await screen("the day's board", "leaderboard", "How the day went");
  await button(page, "Report").click();
  await openDialog("a report");
  await go(page, "devices");
  await button(page, "Make a recovery code").click();
  await expect(button(page, "Copy code")).toBeVisible();
  await look("a recovery code");
  await screen("a broken link", "play?mode=chess", "This link does not work");
  await screen("a future Daily", `play?mode=word-daily&seed=${today + 9}&rules=3`, "Still in the kiln");
  await screen("a spoiler", replayOf(wordGame("greedy", today)), "No peeking");
  await screen("a broken invite", "join", "This invite does not work");
  await screen("guided game", "play?guide=1", "Five of the top letters");
  for (const key of [...GUIDE_KEYS, "z"]) await page.keyboard.press(key);
  await screen("the guide's end", "play?guide=1", "You’ve got it");
  const classic = botGame("merge-classic", "greedy", 1);
  await screen("Merge's review", replayOf(classic), "The costliest moves");
  const other = await startClub(server, "Flo", ["Di"]);
  await screen("another invite", `join?invite=${other.invite}`, "invited you");
  await page.getByLabel("Your name").fill("Di");
  await page.keyboard.press("Enter");
  await openDialog("a taken name");
};

for (const [name, tour] of Object.entries({ ...TOURS, "the byways": byways })) {
  test(`stretched, all of ${name} is translated and fits 320 px`, async ({ page, server, problems }) => {
    problems.allow(/ERR_FAILED.*api\/scores/);
    await stretchMessages(page);
    await tour(page, server, async (scene) => {
      expect.soft(await englishOn(page, EXEMPT), `English in ${scene}`).toEqual([]);
      expect.soft(await faultsOn(page, NARROW), scene).toEqual([]);
    });
  });
}

test("the checks find English in a text, a label and a message's value, and a label that does not fit", async ({ page }) => {
  await stretchMessages(page, ["Erase data", "Main", "left"]);
  await open(page, "play?mode=word-practice");
  expect(await englishOn(page, EXEMPT)).toContainEqual(expect.stringMatching(/^\[Slide left/));
  await go(page, "settings");
  const erase = page.getByRole("button", { name: "Erase data" });
  await expect(erase).toBeVisible();
  expect(await englishOn(page, EXEMPT)).toEqual(["Main", "Erase data"]);

  expect(await faultsOn(page, NARROW)).toEqual([]);
  await erase.evaluate((button) => (button.style.cssText = "width: 44px; padding: 0; white-space: nowrap"));
  expect(await faultsOn(page, NARROW)).toContainEqual(expect.stringMatching(/^text spills: .*Erase data/));
});
