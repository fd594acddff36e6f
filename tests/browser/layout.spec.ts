import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { LONGEST } from "./support/long-game.ts";
import { board, playLog } from "./support/page.ts";
import { savedGame } from "./support/stored.ts";
import { actionsOf, arrive, botGame, resume } from "./support/table.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

/** The board, the bar and the controls that are cut off, or lie under something else. */
function outOfView(page: Page): Promise<string[]> {
  return page
    .locator("[data-board], .rack, .guess-bar, .picked, .play-bar button, .play-controls button, .play-note button")
    .evaluateAll((parts) =>
      parts
        .filter((part) => {
          const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2];
          const edges = [
            [x, top + 2],
            [x, bottom - 2],
            [left + 2, y],
            [right - 2, y],
          ];
          return edges.some(([x, y]) => !part.contains(document.elementFromPoint(x, y)));
        })
        .map((part) => `${part.className}: ${part.textContent?.slice(0, 20)}`),
    );
}

for (const [width, height] of [
  [320, 568],
  [667, 375],
]) {
  test(`at ${width} × ${height} the board, the bar and the controls of each game show without scrolling`, async ({
    page,
  }) => {
    const stuck = botGame("stack-hard", "greedy", 1);
    const [first] = actionsOf(botGame("stack-easy", "solver", 1, 2).log);
    const values = {
      ...savedGame({ mode: "stack-easy", rules: 2, seed: 1, log: "" }),
      ...savedGame({ ...stuck, log: stuck.log.replace(/G$/, "") }),
    };
    await page.setViewportSize({ width, height });
    await arrive(page, "modes", values);
    const logs = {
      "word-practice": "LURD",
      "word-expert": "LURD",
      "merge-daily": "LU",
      "stack-daily": "",
      "merge-big": "LURD",
      "merge-speed": "LURD",
      "stack-easy": first,
      "stack-hard": "",
    };
    for (const [mode, log] of Object.entries(logs)) {
      await page.goto(`#/play?mode=${mode}`);
      await expect(board(page)).toHaveAttribute("data-mode", mode);
      await page.evaluate(() => document.fonts.ready);
      await playLog(page, log);
      expect.soft(await outOfView(page), mode).toEqual([]);
      const overflow = await page
        .locator("html")
        .evaluate((root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
      expect.soft(overflow, mode).toEqual([0, 0]);
    }
  });
}

/** Tile faces whose figures touch the tile's edge, or are too small to read. */
function misfits(page: Page): Promise<string[]> {
  return board(page)
    .locator(".face")
    .evaluateAll((faces) =>
      faces.flatMap((face) => {
        const range = document.createRange();
        range.selectNodeContents(face.querySelector(".face-text")!.firstChild!);
        const [text, tile] = [range.getBoundingClientRect(), face.getBoundingClientRect()];
        const size = parseFloat(getComputedStyle(face).fontSize);
        const fits =
          text.left >= tile.left + 1 &&
          text.right <= tile.right - 1 &&
          text.top >= tile.top &&
          text.bottom <= tile.bottom;
        return fits && size >= 11 ? [] : [`${face.textContent} at ${size}px, ${text.width} of ${tile.width} wide`];
      }),
    );
}

test("tiles of up to seven digits fit and can be read at 320 px, on both boards", async ({ page }) => {
  const classic = botGame("merge-classic", "greedy", 1);
  await resume(page, LONGEST, savedGame({ ...classic, log: classic.log.slice(0, -1) }, { kept_going: true }));
  await page.evaluate(() => document.fonts.ready);
  await expect(board(page).locator('[data-face="262144"] .digits-6')).toBeVisible();
  expect(await misfits(page)).toEqual([]);
  for (const mode of ["merge-big", "merge-classic"]) {
    await page.goto(`#/play?mode=${mode}`);
    await expect(board(page)).toHaveAttribute("data-mode", mode);
    // No stored game is long enough for seven digits, so real tiles are given the faces from 2^9 to 2^23.
    await board(page)
      .locator(".face")
      .evaluateAll((faces) =>
        faces.forEach((face, index) => {
          const value = `${2 ** (23 - (index % 15))}`;
          face.classList.value = face.classList.value.replace(/digits-\d/, `digits-${value.length}`);
          face.querySelector(".face-text")!.textContent = value;
        }),
      );
    expect(await misfits(page), mode).toEqual([]);
  }
});
