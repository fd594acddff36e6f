import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { playLog, reload } from "./support/page.ts";
import { savedGame, stored, storedUnder } from "./support/stored.ts";
import { arrive, botGame, control, endCard, expectGame } from "./support/table.ts";

const root = (page: Page) => page.locator("html");
const setting = (page: Page, name: string) => page.getByRole("checkbox", { name });
const option = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const choose = (page: Page, name: string) =>
  page
    .locator("label")
    .filter({ has: option(page, name) })
    .click();

test.use({ reducedMotion: "reduce" });

test("each theme has its own colours, and the chosen one survives a reload", async ({ page }) => {
  await arrive(page, "settings");
  await expect(option(page, "Match device")).toBeChecked();
  const grounds = new Set();
  for (const name of ["Tenmoku", "Majolica", "Zellige", "Raku"]) {
    await choose(page, name);
    await expect(root(page)).toHaveAttribute("data-theme", name.toLowerCase());
    grounds.add(await root(page).evaluate((root) => getComputedStyle(root).getPropertyValue("--ground")));
  }
  expect(grounds.size).toBe(4);
  await reload(page);
  await expect(option(page, "Raku")).toBeChecked();
  await expect(root(page)).toHaveAttribute("data-theme", "raku");
});

test("an unknown theme means Match device, which follows the device as it changes", async ({ page }) => {
  await arrive(page, "settings", stored("settings", { theme: "salt" }));
  await expect(option(page, "Match device")).toBeChecked();
  await expect(root(page)).toHaveAttribute("data-theme", "zellige");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root(page)).toHaveAttribute("data-theme", "tenmoku");
});

test("the switches start as documented, are kept, and take effect", async ({ page }) => {
  const game = botGame("merge-classic", "greedy", 1);
  const saved = { ...game, log: game.log.slice(0, -1) };
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arrive(page, "settings", savedGame(saved));
  await choose(page, "On");
  const defaults = {
    "High-contrast marks": false,
    Sound: false,
    Vibration: true,
    "Direction pad": true,
    "Post my results": true,
  };
  for (const [name, checked] of Object.entries(defaults)) {
    await expect(setting(page, name)).toBeChecked({ checked });
    await setting(page, name).click();
  }
  await reload(page);
  for (const [name, checked] of Object.entries(defaults))
    await expect(setting(page, name)).toBeChecked({ checked: !checked });
  await expect(root(page)).toHaveAttribute("data-high-contrast");
  await page.goto("#/play?mode=merge-classic");
  await expectGame(page, saved);
  await expect(control(page, "Slide")).toHaveCount(0);
  await playLog(page, game.log.slice(-1));
  await expect(endCard(page)).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  for (const prefix of ["post:", "receipt:"]) expect(await storedUnder(page, prefix)).toEqual({});
});

test("where a browser cannot vibrate, the switch is disabled and says so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "vibrate"));
  await arrive(page, "settings");
  await expect(setting(page, "This browser cannot vibrate.")).toBeDisabled();
});
