import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST, PROGRAM } from "./program.ts";

export const OWNER_KEY = "the-owners-own-long-key";

export async function signInAsOwner(page: Page, key = OWNER_KEY): Promise<void> {
  await page.getByLabel("Owner’s key").fill(key);
  await page.keyboard.press("Enter");
}

/** `wordkiln serve` on a port of its own, in an empty folder with a new SQLite file. */
export class Server {
  /** Ends in a slash, and stays the same across `stop` and `start`. */
  url = "";
  /** More variables for the next `start`. */
  env: Record<string, string> = {};
  private process?: ChildProcess;
  readonly folder = mkdtempSync(join(tmpdir(), "wordkiln-"));

  constructor(
    private args = ["--site", DIST],
    private program = PROGRAM,
  ) {}

  async start(): Promise<void> {
    const bind = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const options = { cwd: this.folder, env: { ...process.env, WORDKILN_OWNER_KEY: OWNER_KEY, ...this.env } };
    const child = spawn(this.program, ["serve", "--bind", bind, "--db", "test.db", ...this.args], options);
    this.process = child;
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output += chunk;
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output);
        if (address) resolve(`${address[1]}/`);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`wordkiln serve ended early:\n${output}`)));
    });
  }

  /** Another program at the same address, with the same database. */
  startAs(program: string, args: string[]): Promise<void> {
    [this.program, this.args] = [program, args];
    return this.start();
  }

  /** While it is stopped. */
  deleteDatabase(): void {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(join(this.folder, `test.db${suffix}`), { force: true });
  }

  async stop(): Promise<void> {
    if (!this.process?.kill("SIGKILL")) return;
    await once(this.process, "exit");
    // Killed, libfaketime leaves these behind, and a later `faketime` with the same process id would not start.
    for (const name of ["faketime_shm", "sem.faketime_sem"]) {
      rmSync(`/dev/shm/${name}_${this.process.pid}`, { force: true });
    }
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
