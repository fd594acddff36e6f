import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../../scripts/lib/chromium.js";
import tests from "../playwright.config.ts";

export default defineConfig(tests, {
  outputDir: "../../../test-results",
  testMatch: "*.bench.ts",
  workers: 1,
  // The whole browser, as players have it.
  use: { launchOptions },
  timeout: 900_000,
});
