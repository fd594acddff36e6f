import { pathToFileURL } from "node:url";
import { onPath } from "../../../scripts/lib/chromium.js";
import { expect, test } from "../support/fixtures.ts";
import { openingOf, SELFTEST_PASSED } from "../support/games.ts";
import { walkHistory } from "../support/history-journey.ts";
import { tilesOf } from "../support/page.ts";
import { DIST, replay } from "../support/program.ts";
import { Driver } from "./webdriver.ts";

const SINGLE_FILE = pathToFileURL(`${DIST}/wordkiln.html`).href;
const ARROWS: Record<string, string> = { L: "\uE012", U: "\uE013", R: "\uE014", D: "\uE015" };
const TILES = `[...document.querySelectorAll("[data-board] [data-tile]:not([data-leaving])")]
  .map(({ dataset }) => dataset.cell + ":" + dataset.face).sort()`;

const ASTRAY = `[...document.querySelectorAll("[data-tile]")].filter((tile) => {
  const [own, well] = [tile, document.querySelector('[data-spot="' + tile.dataset.cell + '"]')]
    .map((element) => element.getBoundingClientRect());
  return Math.hypot(own.left + own.right - well.left - well.right, own.top + own.bottom - well.top - well.bottom) > 4;
}).length`;

const BROWSERS = {
  Firefox: () =>
    Driver.start(["geckodriver"], {
      "moz:firefoxOptions": {
        binary: onPath("firefox-esr") ?? onPath("firefox"),
        args: ["-headless"],
        prefs: { "network.dns.disabled": true },
      },
    }),
  WebKit: () => Driver.start(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}),
};

for (const [name, start] of Object.entries(BROWSERS)) {
  for (const source of ["the server", "the single file"]) {
    test(`${name} starts, moves, reloads and passes the selftest, from ${source}`, async ({ server }) => {
      test.slow();
      const site = source === "the server" ? server.url : SINGLE_FILE;
      const driver = await start();
      const poll = (expression: string) => expect.poll(() => driver.evaluate(expression), { timeout: 60_000 });
      try {
        await driver.open(`${site}#/play?mode=merge-classic&seed=7`);
        await poll(TILES).toEqual(tilesOf(replay("merge-classic", 7, "")));

        const log = openingOf("merge-classic", "7");
        const moved = tilesOf(replay("merge-classic", 7, log));
        for (const slide of log) await driver.press(ARROWS[slide]);
        await poll(TILES).toEqual(moved);
        await poll(ASTRAY).toBe(0);
        await driver.reload();
        await poll(TILES).toEqual(moved);

        await driver.open(`${site}#/selftest`);
        await poll("document.body.innerText").toMatch(SELFTEST_PASSED);
      } finally {
        await driver.stop();
      }
    });

    test(`${name} keeps the address and the screen in step, from ${source}`, async ({ server }) => {
      test.slow();
      const driver = await start();
      try {
        await walkHistory(driver, source === "the server" ? server.url : `${SINGLE_FILE}#/`);
      } finally {
        await driver.stop();
      }
    });
  }
}
