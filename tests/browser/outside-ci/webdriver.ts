// Playwright drives only its own patched builds of Firefox and WebKit, so the ordinary ones get plain WebDriver.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "../support/port.ts";

export class Driver {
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
