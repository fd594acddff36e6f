import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { open, playLog, seedOf } from "./support/page.ts";
import { botGames } from "./support/program.ts";
import { stored } from "./support/stored.ts";
import { arrive, button, endCard, headFigure, link, note, title, watchPosts } from "./support/table.ts";

const OPTIONS = { reducedMotion: "reduce" as const, permissions: ["clipboard-read", "clipboard-write"] };

test.use(OPTIONS);

async function copiedLink(page: Page, label: string): Promise<string> {
  await button(page, label).click();
  await expect(page.getByText("Copied")).toBeVisible();
  return (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1) as string;
}

async function hide(page: Page, word: string): Promise<void> {
  await page.getByLabel("Your word").fill(word);
  await page.keyboard.press("Enter");
}

test("a name is hidden, a friend finds it, and the result comes back", async ({ page, newPlayer }) => {
  await arrive(page, "modes", stored("player", { key: "a".repeat(64), name: "Ann", id: null, renamed: false }));
  await link(page, "Hide a word: Custom word").click();
  await page.getByLabel("Two posts").check();
  await hide(page, " Zélda ");
  await expect(page.getByRole("region", { name: "Your link" })).toContainText("ZELDA is hidden. It is not in the dictionary");
  const address = await copiedLink(page, "Copy link");
  expect(address).not.toMatch(/zelda/i);

  const friend = await newPlayer(OPTIONS);
  const posts = watchPosts(friend);
  await open(friend, address);
  await expect(friend.locator(".play-tag")).toHaveText(/^From \W?Ann\W?$/);
  await expect(note(friend)).toContainText("The word is not in the dictionary");
  await expect(headFigure(friend, "Guess")).toHaveText("1/4");
  await link(friend, "Learn in 30 seconds").click();
  await link(friend, "Skip").click();
  await expect(title(friend), "the guide leads back to the word").toHaveText("Custom word");
  const [game] = botGames("word-custom", "planner", await seedOf(friend), 1, 3);
  await playLog(friend, game.log);
  await expect(endCard(friend).getByRole("img", { name: "The word was zelda" })).toBeVisible();

  await open(page, await copiedLink(friend, "Send my result back"));
  await expect(title(page)).toHaveText(game.status === "won" ? /A friend\W? found your word/ : /did not find your word/);
  expect(posts).toEqual([]);
});

test("a word that is too short or is blocked gets its cause, and no link", async ({ page }) => {
  await arrive(page, "play?mode=word-custom");
  await hide(page, "glaze");
  await expect(page.getByRole("region", { name: "Your link" })).toContainText("GLAZE is hidden. It comes from");
  for (const [word, cause] of [["kiln", "exactly five letters"], ["Whore", "not allowed"]]) {
    await hide(page, word);
    await expect(page.locator("form").getByRole("status")).toContainText(cause);
    await expect(button(page, "Copy link")).toHaveCount(0);
  }
});
