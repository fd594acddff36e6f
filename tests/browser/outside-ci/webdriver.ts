// Playwright drives only its own patched builds of Firefox and WebKit, so the ordinary ones get plain WebDriver.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import type { Tab } from "../support/history-journey.ts";
import { freePort } from "../support/port.ts";

export class Driver implements Tab {
  private constructor(
    private readonly child: ChildProcess,
    private url: string,
  ) {}

  /** `command` is the driver's, less its `--port`. */
  static async start([program, ...args]: string[], capabilities: object): Promise<Driver> {
    const port = await freePort();
    const child = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
    await once(child, "spawn");
    const driver = new Driver(child, `http://127.0.0.1:${port}`);
    try {
      await expect(() => driver.send("GET", "/status")).toPass({ timeout: 30_000 });
      const { sessionId } = await driver.send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
      driver.url += `/session/${sessionId}`;
      return driver;
    } catch (error) {
      driver.kill();
      throw error;
    }
  }

  async send(method: string, path: string, body?: object) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.url + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.message}`);
    return value;
  }

  open = (url: string) => this.send("POST", "/url", { url });
  back = () => this.send("POST", "/back", {});
  forward = () => this.send("POST", "/forward", {});
  reload = () => this.send("POST", "/refresh", {});

  async click(text: string): Promise<void> {
    const value = `(//a | //button)[normalize-space() = "${text}"]`;
    // A screen that is fading in takes no click yet.
    await expect(async () => {
      const found = await this.send("POST", "/elements", { using: "xpath", value });
      await this.send("POST", `/element/${Object.values(found[0])[0]}/click`, {});
    }).toPass({ timeout: 30_000 });
  }

  evaluate(expression: string) {
    return this.send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async press(key: string): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
    await this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async stop(): Promise<void> {
    await this.send("DELETE", "").finally(() => this.kill());
  }

  /** Ends the driver's process group, with any display server in it. */
  private kill(): void {
    process.kill(-this.child.pid!);
  }
}
