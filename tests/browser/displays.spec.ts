// Small screens, large text and notches: on each, every screen can be read and every control reached.

import { type Display, faultsOn, showOn, TOURS } from "./support/displays.ts";
import { expect, test } from "./support/fixtures.ts";

const PHONE = { width: 390, height: 844 };
const DISPLAYS: Record<string, Display & { mayScroll?: boolean }> = {
  "320 × 568": { width: 320, height: 568 },
  "320 × 454": { width: 320, height: 454, mayScroll: true },
  "667 × 375": { width: 667, height: 375 },
  "1280 × 800": { width: 1280, height: 800 },
  "text at 150%": { width: 390, height: 664, text: 24, mayScroll: true },
  "text at 200%": { width: 390, height: 664, text: 32, mayScroll: true },
  "text at 200% on a tall phone": { ...PHONE, text: 32, mayScroll: true },
  "a notch at the side": { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  "a notch at the top": { ...PHONE, insets: { top: 47, bottom: 34 } },
};

test.use({ reducedMotion: "reduce", viewport: PHONE });
test.describe.configure({ timeout: 180_000 });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`on every display, all of ${name} can be read and reached`, async ({ page, server, problems }) => {
    problems.allow(/ERR_FAILED.*api\/scores/);
    const session = await page.context().newCDPSession(page);
    await tour(page, server, async (scene) => {
      for (const [label, display] of Object.entries(DISPLAYS)) {
        await showOn(page, session, display);
        expect.soft(await faultsOn(page, display), `${scene}, ${label}`).toEqual([]);
        if (!display.mayScroll && (await page.locator(".play:not(.replay *)").count())) {
          const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
          expect.soft(overflow, `${scene} fits on ${label}`).toBe(0);
        }
      }
      await showOn(page, session, PHONE);
    });
  });
}
