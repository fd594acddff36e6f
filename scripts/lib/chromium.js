// How the tests, the benchmark and the icon script start their browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PHONE = { width: 390, height: 844 };

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

const executablePath = process.env.CHROMIUM || (onPath("chromium") ?? onPath("google-chrome"));

export const launchOptions = {
  executablePath,
  // Playwright's own Chromium, when the machine has none.
  channel: executablePath ? undefined : "chromium",
  // No name resolves, so nothing that a page does can leave this machine.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"],
};

/** The tests open hundreds of windows, and the headless shell draws no toolbar for each. */
export const testLaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM || (onPath("chromium-headless-shell") ?? executablePath),
  // The shell would round each letter's width, as no phone does.
  args: [...launchOptions.args, "--font-render-hinting=none"],
};
