// Every test gets its own server and database, and fails on a console error or a request to a third party.

import { type BrowserContext, type BrowserContextOptions, expect, type Page, test as base } from "@playwright/test";
import { watchForReady } from "./page.ts";
import { Server } from "./server.ts";
import { StaticHost } from "./static-host.ts";

interface Fixtures {
  /** What `page.goto("play")` reaches. */
  server: Server;
  /** The same site on a plain file host, under a sub-path. */
  host: StaticHost;
  problems: Problems;
  /** A page on another device: its storage is its own. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Page>;
}

class Problems {
  private readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  /** Excuses the errors that a test causes on purpose. A console error reads "TEXT (URL)". */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  async watch(context: BrowserContext): Promise<void> {
    await watchForReady(context);
    context.on("console", (message) => {
      if (message.type() === "error") this.seen.push(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => this.seen.push(`Uncaught ${error.error().stack ?? error.error()}`));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "127.0.0.1") this.seen.push(`Third party: ${request.url()}`);
    });
  }

  unexpected(): string[] {
    return this.seen.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)));
  }
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */
export const test = base.extend<Fixtures>({
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },
  host: async ({ context }, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    // A page that outlived its host would report the requests that it lost.
    await Promise.all(context.pages().map((page) => page.close()));
    await host.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  problems: async ({}, use) => use(new Problems()),
  context: async ({ context, problems }, use) => {
    await problems.watch(context);
    await use(context);
    expect(problems.unexpected()).toEqual([]);
  },
  newPlayer: async ({ browser, problems }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await problems.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems.unexpected()).toEqual([]);
  },
});

export { expect };
