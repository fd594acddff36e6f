import type { Page } from "@playwright/test";
import { everythingStored, fixture, FIXTURE_DAY, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { open } from "./support/page.ts";
import { RETURNING, savedGame } from "./support/stored.ts";
import { button, dialog, NO_POSTS, title } from "./support/table.ts";

test.use({ reducedMotion: "reduce", hasTouch: false });

const menu = (page: Page) => page.getByRole("navigation", { name: "Main" });

/** Tabs once round the open dialog in each direction. */
async function expectFocusToBeHeld(page: Page): Promise<void> {
  const stops = await dialog(page).locator("button, input").count();
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let press = 0; press <= stops; press++) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => document.activeElement?.matches("dialog :is(button, input)"))).toBe(true);
    }
  }
}

test("the skip link is the first stop, shows when focused, and leads to the heading", async ({ page }) => {
  await open(page, "#/modes");
  const skip = page.getByRole("link", { name: "Skip to content" });
  await page.keyboard.press("Tab");
  await expect(skip).toBeFocused();
  await expect(skip).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await expect(title(page)).toBeFocused();
  await expect(page).toHaveURL(/\/modes$/);
});

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`navigation marks the menu, names the page and focuses its heading (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 1280, height: 800 });
    await startOn(page, 100, RETURNING, "play");
    const headings = {
      Modes: "Modes",
      Stats: "Stats",
      "How to play": "How to play",
      Play: "Wordkiln",
      Settings: "Settings",
    };
    for (const [name, heading] of Object.entries(headings)) {
      await menu(page).getByRole("link", { name, exact: true }).press("Enter");
      await expect(title(page)).toHaveText(heading);
      await expect(title(page)).toBeFocused();
      await expect(menu(page).locator("[aria-current=page]")).toHaveText(name);
      await expect(page).toHaveTitle(`${name === "Play" ? "Today" : name} · Wordkiln`);
    }
    await page.goBack();
    await expect(title(page)).toHaveText("Wordkiln");
    await expect(title(page)).toBeFocused();
  });
}

test("every stop in Settings shows a focus ring, clear of the tab bar", async ({ page }) => {
  await open(page, "#/settings");
  const stops = await page.locator("main :is(a, button, input:not([type=radio], :disabled), textarea)").count();
  await title(page).focus();
  for (let stop = 0; stop < stops; stop++) {
    await page.keyboard.press("Tab");
    const focus = await page.evaluate(() => {
      const element = document.activeElement as Element;
      const { x, y, width, height } = element.getBoundingClientRect();
      const ringed = [element, element.closest("label"), element.nextElementSibling];
      return {
        html: element.outerHTML,
        hasRing: ringed.some((box) => box && getComputedStyle(box).outlineStyle !== "none"),
        isCovered: !document.elementFromPoint(x + width / 2, y + height / 2)?.closest("main"),
      };
    });
    expect(focus).toEqual({ html: focus.html, hasRing: true, isCovered: false });
  }
});

test("each question starts on Cancel, holds focus, closes on Esc and gives focus back", async ({ page }) => {
  // Both of these would change by themselves: the post is sent, and the last release's samples are swapped.
  const values = Object.entries<string>(JSON.parse(fixture("browser-v1.json")));
  const device = values.filter(([key]) => !/post:|samples/.test(key));
  const stack = savedGame({ mode: "stack-easy", seed: 1, log: "W57131463" });
  await startOn(page, FIXTURE_DAY, { ...Object.fromEntries(device), ...stack }, "#/how");
  const questions = [
    ["settings", "Erase data"],
    ["settings", "Erase my posted results"],
    ["stats", "Clear history"],
    ["play?mode=merge-big", "Menu", "New game"],
    ["play?mode=merge-big", "Hint"],
    ["play?mode=stack-easy", "Stuck?", "Give up"],
  ];
  for (const [address, name, choice] of questions) {
    await go(page, address);
    const opener = page.locator("main").getByRole("button", { name });
    await expect(opener).toBeVisible();
    const before = await everythingStored(page);
    await opener.press("Enter");
    if (choice) await button(dialog(page), choice).press("Enter");
    await expect(dialog(page)).toHaveAccessibleName(/\?$/);
    await expect(dialog(page).getByRole("button", { name: "Cancel" })).toBeFocused();
    await expectFocusToBeHeld(page);
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
    await expect(opener).toBeFocused();
    expect(await everythingStored(page)).toEqual(before);
  }
});

test("the import question holds focus, and gives it back after Cancel or Import", async ({ page }) => {
  await startOn(page, FIXTURE_DAY, NO_POSTS, "#/settings");
  await page.getByLabel("Or paste an export").fill(fixture("export-v1.json"));
  const opener = page.getByRole("button", { name: "Import text" });
  for (const name of ["Cancel", "Import"]) {
    await opener.press("Enter");
    await expect(dialog(page).getByRole("button", { name: "Cancel" })).toBeFocused();
    await expectFocusToBeHeld(page);
    await dialog(page).getByRole("button", { name }).press("Enter");
    await expect(opener).toBeFocused();
  }
});
