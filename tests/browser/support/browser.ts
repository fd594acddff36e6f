import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PHONE = { width: 390, height: 844 };

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM || (onPath("chromium") ?? onPath("google-chrome")),
  // No name resolves, so nothing that a test does can leave this machine.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"],
};
