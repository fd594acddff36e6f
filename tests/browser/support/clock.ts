import type { Page } from "@playwright/test";
import { noonOf } from "./stored.ts";

/** Sets the device's date, which then runs on. Unlike `page.clock`, it leaves the browser's own timers in place. */
export async function setTime(page: Page, time: Date): Promise<void> {
  await page.context().addInitScript((offset) => {
    // A later call replaces an earlier one.
    const realNow = () => Math.round(performance.timeOrigin + performance.now());
    Date.now = () => realNow() + offset;
    window.Date = new Proxy(Date, {
      construct: (real, args) => Reflect.construct(real, args.length ? args : [Date.now()]),
    });
  }, time.getTime() - Date.now());
}

export const setDay = (page: Page, day: number): Promise<void> => setTime(page, noonOf(day));
