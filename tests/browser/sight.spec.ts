import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { board } from "./support/page.ts";
import { noonOf } from "./support/stored.ts";
import { resume } from "./support/table.ts";

/** One guess has all three marks, and the board has a charged tile. */
const GAME = { mode: "word-daily", seed: 104, log: "DDDDDDLDdDbDDL4DdeL" };

type Box = { x: number; y: number; width: number; height: number };

test.use({ reducedMotion: "reduce" });

/** For each two boxes of a grey screenshot, the share of their area in which they differ clearly. */
async function greyDifferences(page: Page, boxes: Box[]): Promise<number[]> {
  const screenshot = (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ({ screenshot, boxes }) => {
      const picture = await createImageBitmap(
        new Blob([Uint8Array.from(atob(screenshot), (byte) => byte.charCodeAt(0))]),
      );
      const greys = boxes.map(({ x, y, width, height }) => {
        const context = new OffscreenCanvas(20, 20).getContext("2d")!;
        context.filter = "grayscale(1)";
        context.drawImage(picture, x, y, width, height, 0, 0, 20, 20);
        return context.getImageData(0, 0, 20, 20).data.filter((_, index) => index % 4 === 0);
      });
      const difference = (one: Uint8ClampedArray, other: Uint8ClampedArray) =>
        one.filter((grey, index) => Math.abs(grey - other[index]) > 32).length / one.length;
      return greys.flatMap((one, index) => greys.slice(index + 1).map((other) => difference(one, other)));
    },
    { screenshot, boxes },
  );
}

test("Sight: in grey, correct, present, absent and charged can all be told apart, in every theme", async ({ page }) => {
  await page.clock.setFixedTime(noonOf(GAME.seed));
  await resume(page, GAME);
  // With the letters hidden, only shape and brightness are left to differ.
  await page.locator("body").evaluate((body) => body.style.setProperty("-webkit-text-fill-color", "transparent"));
  const marks = ["correct", "present", "absent"].map((mark) => page.locator(`.past-guesses .is-${mark}`));
  const tiles = [".is-charged", ".letter:not(.is-charged)"].map((face) => board(page).locator(face));
  const boxes = (await Promise.all([...marks, ...tiles].map((part) => part.first().boundingBox()))) as Box[];
  for (const theme of ["zellige", "tenmoku", "majolica", "raku"]) {
    for (const highContrast of [false, true]) {
      await page.locator("html").evaluate(
        (root, { theme, highContrast }) => {
          root.dataset.theme = theme;
          root.toggleAttribute("data-high-contrast", highContrast);
        },
        { theme, highContrast },
      );
      // The marks against each other, then the two tiles.
      const [correctPresent, correctAbsent, , , presentAbsent, , , , , charged] = await greyDifferences(page, boxes);
      const differences = { correctPresent, correctAbsent, presentAbsent, charged };
      const tooAlike = Object.entries(differences).filter(([, share]) => share < 0.1);
      expect.soft(tooAlike, `${theme}, high contrast ${highContrast}`).toEqual([]);
    }
  }
});
