// A server whose clock the test sets, and players who reach it through the API.

import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Server } from "./server.ts";
import { storedUnder } from "./stored.ts";

/** Restarts the server under libfaketime, which reads the time from a file. Gives the function that sets it. */
export async function takeClock(server: Server): Promise<(time: Date) => void> {
  const file = join(server.folder, "clock");
  const set = (time: Date) => {
    const seconds = Math.round((time.getTime() - Date.now()) / 1000);
    writeFileSync(`${file}.new`, `${seconds < 0 ? "" : "+"}${seconds}\n`);
    renameSync(`${file}.new`, file);
  };
  set(new Date());
  const library = execFileSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"], { encoding: "utf8" });
  server.env = {
    LD_PRELOAD: library.trim(),
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  };
  await server.stop();
  await server.start();
  return set;
}

/** A call that must succeed. */
export async function callAs(server: Server, key: string, method: string, path: string, body?: object) {
  const headers = { authorization: `Bearer ${key}`, connection: "close" };
  const response = await fetch(`${server.url}api/${path}`, { method, headers, body: JSON.stringify(body) });
  const answer = await response.text();
  expect(response.ok, answer).toBe(true);
  return answer && JSON.parse(answer);
}

export async function keyOn(page: Page): Promise<string> {
  return (await storedUnder<{ key: string }>(page, "player")).player.key;
}

/** The API calls that the page makes from now on, each as "GET me". */
export function watchCalls(page: Page): string[] {
  const calls: string[] = [];
  page.on("request", (request) => {
    const [, path] = new URL(request.url()).pathname.split("/api/");
    if (path) calls.push(`${request.method()} ${path}`);
  });
  return calls;
}

export const copied = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function expectCopy(control: Locator, text: string | RegExp): Promise<string> {
  const page = control.page();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await control.click();
  await expect.poll(() => copied(page)).toEqual(typeof text === "string" ? text : expect.stringMatching(text));
  return copied(page);
}
