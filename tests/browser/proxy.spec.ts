// The site behind Caddy, as deploy/server sets it up.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Caddy } from "./support/caddy.ts";
import { endGame, go } from "./support/device.ts";
import { expect, test as base } from "./support/fixtures.ts";
import { board, dailyNumber, playLog, reload } from "./support/page.ts";
import { keyOf } from "./support/rivals.ts";
import { arrive, button, figure, groupOnCard, newestGame, title } from "./support/table.ts";

const LOGIN = { username: "family", password: "a shared password" };
const DEVICE = { httpCredentials: LOGIN, reducedMotion: "reduce" } as const;

const test = base.extend<{ caddy: Caddy }>({
  caddy: async ({ context }, use) => {
    const caddy = new Caddy();
    await use(caddy);
    // A page that outlived its proxy would report the requests that it lost.
    await Promise.all(context.browser()!.contexts().flatMap((each) => each.pages().map((page) => page.close())));
    await caddy.stop();
  },
});
test.use(DEVICE);

test("under a sub-path with a password, a device syncs and a group plays", async ({ page, server, caddy, newPlayer }) => {
  test.slow();
  const hash = execFileSync("caddy", ["hash-password", "--plaintext", LOGIN.password], { encoding: "utf8" }).trim();
  const variables = { SITE_LAYOUT: "private", SITE_FOLDER: "kiln", SITE_USER: LOGIN.username };
  await caddy.start(server, { ...variables, SITE_PASSWORD_HASH: hash });
  const site = `${caddy.origin}/kiln/`;
  expect((await fetch(`${site}api/health`)).status).toBe(401);
  const daily = newestGame("word-daily", "thinker", dailyNumber());

  await arrive(page, `${caddy.origin}/kiln#/groups`);
  await page.getByLabel("Group’s name").fill("Family");
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Start the group").click();
  const invite = await page.getByText(/\/join\?/).innerText();
  expect(invite).toContain(`${site}join`);
  await endGame(page, daily);
  await expect((await groupOnCard(page)).getByRole("listitem")).toHaveText([/Ann\+1/]);

  const bo = await newPlayer(DEVICE);
  await arrive(bo, invite);
  await expect(title(bo)).toHaveText("Ann invited you to Family");
  await bo.getByLabel("Your name").fill("Bo");
  await bo.keyboard.press("Enter");
  await expect(board(bo)).toBeVisible();
  await playLog(bo, daily.log);
  await expect((await groupOnCard(bo)).getByRole("listitem")).toHaveCount(2);

  await go(page, "devices");
  await button(page, "Make a link code").click();
  await expect(page.getByText("This device is in step.")).toBeVisible();
  const tablet = await newPlayer(DEVICE);
  await arrive(tablet, `${site}#/devices`);
  await tablet.getByLabel("Code", { exact: true }).fill(await page.locator(".code").innerText());
  await tablet.keyboard.press("Enter");
  await expect(tablet.getByText("This device is in step.")).toBeVisible();
  await endGame(tablet, newestGame("merge-daily", "greedy", dailyNumber()));
  await go(tablet, "devices");
  await reload(tablet);
  await expect(tablet.getByText("This device is in step.")).toBeVisible();
  await go(tablet, "stats");
  await expect(figure(tablet, "Streak").first()).toHaveText("1");
});

test("Caddy compresses the API, keeps its tags usable, and logs no key", async ({ server, caddy }) => {
  await caddy.start(server);
  const key = keyOf("Ann");
  const call = (method: string, path: string, body?: object, headers = {}) =>
    fetch(`${caddy.origin}/api/${path}`, {
      method,
      headers: { "wordkiln-key": key, "accept-encoding": "gzip", ...headers },
      body: JSON.stringify(body),
    });
  await call("POST", "me/codes", { kind: "link" });
  const encodings = [];
  for (const turn of [1, 2]) {
    const { headers } = await call("GET", "me/ledger");
    encodings.push(headers.get("content-encoding"));
    const put = await call("PUT", "me/ledger", { turn, text: "a".repeat(5000) }, { "if-match": headers.get("etag") });
    expect(put.status).toBe(204);
  }
  expect(encodings).toEqual([null, "gzip"]);

  await server.stop();
  expect((await call("GET", "invites/0123456789ABCDEF")).status).toBe(502);
  await expect.poll(() => caddy.log).toContain("connection refused");
  expect(caddy.log).not.toMatch(new RegExp(`${key}|0123456789ABCDEF`));
  await server.start();
});

test("a proxy that strips a folder, and adds no final slash, leads to the game", async ({ page, server, caddy, problems }) => {
  // The first load looks for its files one folder too high.
  problems.allow(/404|Failed to fetch|wasm_bindgen is not defined/);
  const caddyfile = join(server.folder, "Caddyfile");
  const site = "bind {$SITE_BIND}\nhandle_path /kiln* {\nreverse_proxy {$SITE_UPSTREAM}\n}\nrespond 404";
  writeFileSync(caddyfile, `{\nadmin off\n}\n{$SITE_HOST} {\n${site}\n}\n`);
  await caddy.start(server, {}, caddyfile);
  await page.goto(`${caddy.origin}/kiln#/stats`, { waitUntil: "commit" });
  await expect(title(page)).toHaveText("Stats");
  await expect(page).toHaveURL(`${caddy.origin}/kiln/stats`);
});
