// Caddy in front of a test's server.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./port.ts";
import { ROOT } from "./program.ts";
import type { Server } from "./server.ts";

const SHIPPED = join(ROOT, "deploy/server/Caddyfile");

export class Caddy {
  origin = "";
  log = "";
  private process?: ChildProcess;

  async start(server: Server, variables: Record<string, string> = {}, caddyfile = SHIPPED): Promise<void> {
    this.origin = `http://127.0.0.1:${await freePort()}`;
    const site = { SITE_HOST: this.origin, SITE_BIND: "127.0.0.1", SITE_UPSTREAM: new URL(server.url).host };
    const env = { PATH: process.env.PATH, HOME: server.folder, ...site, ...variables };
    this.process = spawn("caddy", ["run", "--config", caddyfile], { env });
    this.process.stderr!.on("data", (chunk) => (this.log += chunk));
    await expect.poll(() => this.log).toContain("serving initial configuration");
  }

  async stop(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}
