// Listens in on the page's real Web Audio and vibration calls.

import type { Page } from "@playwright/test";

declare global {
  interface Window {
    /** Set by the tests. */
    senses: { notes: number[]; buzzes: number[][] };
  }
}

/** Call it before the page opens. */
export async function listen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.senses = { notes: [], buzzes: [] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      // A note's overtone has another frequency.
      if (this.frequency.value === 440) window.senses.notes.push(this.detune.value / 100);
      start.call(this, when);
    };
    const vibrate = navigator.vibrate.bind(navigator);
    navigator.vibrate = (pattern: unknown) => {
      window.senses.buzzes.push(pattern as number[]);
      return vibrate(pattern as number[]);
    };
  });
}

/** The notes struck since the last call, in semitones from A4. */
export function heard(page: Page): Promise<number[]> {
  return page.evaluate(() => window.senses.notes.splice(0));
}

/** The vibration patterns since the last call. */
export function felt(page: Page): Promise<number[][]> {
  return page.evaluate(() => window.senses.buzzes.splice(0));
}
