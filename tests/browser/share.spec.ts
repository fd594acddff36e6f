import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { noonOf, savedGame, stored } from "./support/stored.ts";
import { arrive, botGame, button, endCard, grouped, resume } from "./support/table.ts";

const DAY = 104;
const WIN = botGame("word-daily", "greedy", DAY);
const DAILY_LINK = "play?mode=word-daily&seed=104";
const WIN_TEXT = "Wordkiln 104 3/6 · 24 moves\n⬜⬜🟨🟨🟩\n⬜🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.clock.setFixedTime(noonOf(DAY)));

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const outcome = (page: Page) => endCard(page).locator(".share").getByRole("status");

async function copied(page: Page): Promise<string> {
  await button(endCard(page), "Copy result").click();
  await expect(outcome(page)).toHaveText("Copied");
  return clipboard(page);
}

test("Share: with no share sheet, Copy is there and gives the exact text", async ({ page, server }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await resume(page, WIN);
  expect(await copied(page)).toBe(WIN_TEXT + server.url + DAILY_LINK);
  await expect(button(endCard(page), "Share")).toBeHidden();
});

test("a loss, high-contrast marks, Expert and Merge each have their own text", async ({ page, server }) => {
  const [expert, merge] = [botGame("word-expert", "greedy", 1), botGame("merge-classic", "greedy", 1)];
  const values = { ...stored("settings", { high_contrast: true }), ...savedGame(expert), ...savedGame(merge) };
  await resume(page, botGame("word-daily", "fixed", DAY), values);
  expect(await copied(page)).toBe(
    `Wordkiln 104 X/6 · 55 moves\n⬜⬜🟦🟦🟧\n🟦🟦🟦🟦🟧\n🟦🟦🟦⬜🟧\n🟦🟦🟦🟦🟧\n🟦🟦🟦🟦🟧\n🟦🟦⬜🟦🟧\n${server.url}${DAILY_LINK}`,
  );
  await page.goto("play?mode=word-expert");
  expect(await copied(page)).toBe(
    `Wordkiln Expert 3/3 · 35 moves\n🟦⬜🟧🟦⬜\n🟦🟦🟧⬜⬜\n🟧🟧🟧🟧🟧\n${server.url}play?mode=word-expert&seed=1&beat=3-35`,
  );
  await page.goto("play?mode=merge-classic");
  const result = `${grouped(merge.score)} points · best tile ${Math.max(...merge.board.map(Number))}`;
  expect(await copied(page)).toBe(
    `Wordkiln Merge Classic · ${result} · ${merge.moves} moves\n${server.url}play?mode=merge-classic&seed=1&beat=${merge.score}`,
  );
});

test("Share: a clipboard that refuses leads to the older command, then to selectable text", async ({
  page,
  server,
}) => {
  await resume(page, WIN);
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("");
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
  });
  expect(await copied(page)).toBe(WIN_TEXT + server.url + DAILY_LINK);
  await expect(button(endCard(page), "Copy result")).toBeFocused();

  await page.evaluate(() => (document.execCommand = () => false));
  await button(endCard(page), "Copy result").click();
  const field = endCard(page).getByLabel("Text to copy");
  await expect(field).toHaveValue(WIN_TEXT + server.url + DAILY_LINK);
  await expect(outcome(page)).not.toContainText("Copied");
  const selected = () => field.evaluate((field: HTMLTextAreaElement) => field.selectionEnd - field.selectionStart);
  await expect.poll(selected).toBe((WIN_TEXT + server.url + DAILY_LINK).length);
});

test("Share: a cancelled share sheet is no error, and one that fails copies instead", async ({ page, server }) => {
  const offered: unknown[] = [];
  const errors = ["AbortError", "NotAllowedError"];
  await page.exposeFunction("offer", (data: unknown) => errors[offered.push(data) - 1]);
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      throw new DOMException("No", await Reflect.get(window, "offer")(data));
    };
  });
  await resume(page, WIN);
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await button(endCard(page), "Share").click();
  await expect.poll(() => offered).toEqual([{ text: WIN_TEXT + server.url + DAILY_LINK }]);
  await expect(button(endCard(page), "Copy result")).toBeVisible();
  expect(await clipboard(page)).toBe("before");
  await expect(outcome(page)).toHaveText("Not shared. You can copy it.");
  await button(endCard(page), "Share").click();
  await expect(outcome(page)).toHaveText("Copied");
  expect(await clipboard(page)).toBe(WIN_TEXT + server.url + DAILY_LINK);
});

test("Share: a lone Share button whose sheet has no target offers to copy", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("No", "AbortError"))));
  await arrive(page, "./", savedGame(WIN));
  await button(page, "Share the day").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await clipboard(page)).toContain("Word 3 guesses · 24 moves");
});
