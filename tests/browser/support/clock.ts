import type { BrowserContext } from "@playwright/test";

/**
 * `page.clock` numbers its timers from 10^12, where a browser's ids fit 32 bits. Wasm keeps only those bits, so without
 * this the app could cancel no timer under a set clock.
 */
export async function mendClockIds(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const lostBits = 1e12 - (1e12 | 0);
    for (const name of ["clearTimeout", "cancelAnimationFrame"] as const) {
      const widening = (cancel: (id: number) => void) => (id: number) => cancel(id < 0 ? id + lostBits : id);
      let current = widening(window[name].bind(window));
      Object.defineProperty(window, name, { get: () => current, set: (cancel) => (current = widening(cancel)) });
    }
  });
}
