import { defineConfig } from "@playwright/test";
import { PHONE, testLaunchOptions } from "../../scripts/lib/chromium.js";

export default defineConfig({
  outputDir: "../../test-results",
  testIgnore: process.env.TEST_ALL ? [] : "**/outside-ci/**",
  grepInvert: process.env.TEST_ALL ? undefined : /@soak/,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: testLaunchOptions,
    viewport: PHONE,
    hasTouch: true,
    locale: "en-GB",
    timezoneId: "UTC",
    // `page.route` cannot see what a service worker answers, so only the specs about it let it run.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
