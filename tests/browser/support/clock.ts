import type { BrowserContext, Page } from "@playwright/test";
import { noonOf } from "./stored.ts";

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

/** Sets the device's date, which then runs on. Unlike `page.clock`, it leaves the browser's own timers in place. */
export async function setDay(page: Page, day: number): Promise<void> {
  await page.context().addInitScript((offset) => {
    const realNow = Date.now;
    Date.now = () => realNow() + offset;
    window.Date = new Proxy(Date, {
      construct: (real, args) => Reflect.construct(real, args.length ? args : [Date.now()]),
    });
  }, noonOf(day).getTime() - Date.now());
}
