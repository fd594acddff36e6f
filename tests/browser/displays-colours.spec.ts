// Displays that replace the page's colours.

import type { Locator, Page } from "@playwright/test";
import { arriveOnFriday, closePoster } from "./support/club.ts";
import { go } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { GUIDE_KEYS } from "./support/games.ts";
import { noonOf, savedGame, stored } from "./support/stored.ts";
import { arrive, headFigure, resume } from "./support/table.ts";

/** One guess has all three marks, and the board has a charged tile. */
const GAME = { mode: "word-daily", seed: 104, log: "DDDDDDLDdDbDDL4DdeL" };

test.use({ reducedMotion: "reduce" });

/** For each two pictures of one size, how many pixels differ clearly in brightness. */
function differences(page: Page, pictures: Buffer[]): Promise<{ pair: number[]; pixels: number }[]> {
  return page.evaluate(
    async (files) => {
      const greys = await Promise.all(
        files.map(async (file) => {
          const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
          const picture = await createImageBitmap(new Blob([bytes]));
          const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
          context.filter = "grayscale(1)";
          context.drawImage(picture, 0, 0);
          return context.getImageData(0, 0, picture.width, picture.height).data.filter((_, index) => index % 4 === 0);
        }),
      );
      return greys.flatMap((one, first) =>
        greys.slice(0, first).map((other, second) => ({
          pair: [second, first],
          pixels: one.filter((grey, index) => Math.abs(grey - other[index]) > 64).length,
        })),
      );
    },
    pictures.map((picture) => picture.toString("base64")),
  );
}

/** A state is a list of classes, or of attributes and properties. */
type State = string | Record<string, string | boolean | null>;

/** Puts one element into each state in turn, so that nothing but the state differs between its pictures. */
async function expectToldApart(part: Locator, states: State[], least = 40): Promise<void> {
  const page = part.page();
  const element = (await part.first().elementHandle())!;
  await element.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = (await element.boundingBox())!;
  const clip = { x: x - 4, y: y - 4, width: width + 8, height: height + 8 };
  const pictures = [];
  for (const state of states) {
    await element.evaluate((element, state) => {
      for (const [name, value] of Object.entries(typeof state === "string" ? { class: state } : state)) {
        if (name === "focus") element[value ? "focus" : "blur"]();
        else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
        else if (typeof value === "boolean") Object.assign(element, { [name]: value });
        else if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
    }, state);
    pictures.push(await page.screenshot({ clip }));
  }
  const alike = (await differences(page, pictures)).filter(({ pixels }) => pixels < least);
  expect.soft(alike.map(({ pair }) => pair.map((index) => states[index])), `${part}`).toEqual([]);
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`in ${colorScheme} forced colours, every state can be told apart`, async ({ page }) => {
    const apart = (selector: string, states: State[], least?: number) =>
      expectToldApart(page.locator(selector), states, least);
    const variants = (base: string, ...rest: string[]) => rest.map((variant) => `${base} ${variant}`);
    const current = [{ "aria-current": null }, { "aria-current": "true" }];
    const checked = [{ checked: false }, { checked: true }];
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    await page.clock.setFixedTime(noonOf(GAME.seed));
    await resume(page, GAME, savedGame({ mode: "stack-easy", seed: 1, log: "" }));
    await page.evaluate(() => document.fonts.ready);
    await page.keyboard.press("Tab");

    await apart(".tile .is-charged", variants("face letter", "", "is-charged"), 1000);
    await apart(".past-guesses .is-correct", variants("slot", "is-correct", "is-present", "is-absent"));
    await apart(".guess-bar .slot", variants("slot", "", "is-next", "is-filled has-dot-in", "is-filled has-dot-out"));
    await apart(".chip", variants("chip", "is-untried", "is-in", "is-out", "is-placed"));
    await apart(".tool", [{ "aria-disabled": "true" }, { "aria-disabled": null }, { focus: true }]);
    await go(page, "how");
    await apart(".menu a:nth-of-type(2)", ["", "is-current", { focus: true }], 200);

    await go(page, "play?mode=word-practice");
    await apart(".card-tile", variants("card-tile", "", "is-in", "is-out", "is-placed"), 12);
    await go(page, "play?mode=merge-classic");
    await apart(".notch", variants("notch", "", "is-lit"));
    await go(page, "play?mode=stack-easy");
    await apart(".block.layer-3", [
      { "aria-disabled": "true" },
      { "aria-disabled": null },
      { "aria-pressed": "true" },
      { focus: true },
    ]);
    await go(page, "archive");
    await apart("a.day", variants("day", "", "is-begun"));
    const patterns = await page.locator(".legend path").evaluateAll((all) => all.map((one) => one.getAttribute("d")));
    await apart(".legend path", patterns.map((d) => ({ d })), 20);
    await go(page, "settings");
    await apart(".checkbox input", checked, 300);
    await apart(".segments input", checked, 300);
    await apart(".themes input", checked, 300);
    await go(page, "leaderboard?mode=merge-big");
    await apart(".pills a", current, 300);
    await apart(".switch a", current, 300);
    await go(page, "stats");
    await apart(".chart-rows .bar", [{ "--share": "0%" }, { "--share": "50%" }, "bar is-yours"], 200);
  });

  test(`in ${colorScheme} forced colours, a group's tiles, dots and choices can be told apart`, async ({ page, server }) => {
    const apart = (selector: string, states: State[], least?: number) =>
      expectToldApart(page.locator(selector), states, least);
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const { id, invite } = await arriveOnFriday(page, server);
    await go(page, `join?invite=${invite}`);
    await closePoster(page);
    const classOf = async (selector: string) => (await page.locator(selector).first().getAttribute("class"))!;
    const [whole, cracked, lit] = [".wall .face:not(.is-cracked)", ".wall .is-cracked", ".dots .is-lit"];
    await apart(whole, [await classOf(whole), "wall-tile is-empty"]);
    await apart(cracked, [await classOf(cracked), (await classOf(cracked)).replace("is-cracked", "is-mended")]);
    await apart(lit, [await classOf(lit), "dot"], 20);
    await go(page, `group?id=${id}`);
    await apart(".day-tabs a", [{ "aria-current": null }, { "aria-current": "true" }]);
    await page.getByRole("button", { name: "React to Di’s result" }).click();
    await apart(".emoji-choices button", [{ "aria-pressed": "false" }, { "aria-pressed": "true" }]);
  });
}

for (const theme of ["zellige", "raku"]) {
  test(`a phone that darkens pages by force leaves ${theme} as it is`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.clock.setFixedTime(noonOf(GAME.seed));
    await resume(page, GAME, stored("settings", { theme }));
    await expect(headFigure(page, "Moves")).toHaveText(/\d/);
    await page.evaluate(() => document.fonts.ready);
    const plain = await page.screenshot();
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const [{ pixels }] = await differences(page, [plain, await page.screenshot()]);
    expect(pixels).toBe(0);
  });
}

for (const [colour, high_contrast] of [["Green", false], ["Orange", true]] as const) {
  test(`the guide calls ${colour.toLowerCase()} letters by their colour`, async ({ page }) => {
    await arrive(page, "play?guide=1", stored("settings", { high_contrast }));
    await expect(page.locator(".guide")).toBeVisible();
    for (const key of GUIDE_KEYS) await page.keyboard.press(key);
    await expect(page.locator(".guide")).toContainText(`${colour} letters are right`);
  });
}
