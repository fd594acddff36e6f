// What years of three Dailies cost: the ledger's size, the time to open, and the longest task of a sync or an import.

import type { Page } from "@playwright/test";
import { endGame, fillStorage, go, startOn } from "../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { open, untilPlayable } from "../support/page.ts";
import { RETURNING } from "../support/stored.ts";
import { button, dailyFigure, newestGame, NO_POSTS } from "../support/table.ts";
import { callAs, keyOn } from "../support/together.ts";
import { exportOfDailies } from "../support/years.ts";
import { importFile, longestTask, median, PATIENCE, timed } from "./measure.ts";

const OPENINGS = 15;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 250_000 / 8, uploadThroughput: 250_000 / 8 };

const untilInStep = (page: Page) => expect(page.getByText("This device is in step.")).toBeVisible(PATIENCE);

async function recover(page: Page, code: string): Promise<void> {
  await go(page, "devices");
  await page.getByLabel("Code", { exact: true }).fill(code);
  await page.keyboard.press("Enter");
  await untilInStep(page);
}

test("one year and ten years of three Dailies", async ({ newPlayer, server }) => {
  const figures: Record<string, Record<string, number>> = {};
  const players: { page: Page; days: number }[] = [];

  for (const days of [365, 3653]) {
    const note = (name: string, value: number) => (figures[name] = { ...figures[name], [days]: Math.round(value) });
    const newDevice = async () => {
      const page = await newPlayer();
      await startOn(page, days + 1, { ...RETURNING, ...NO_POSTS }, `${server.url}#/settings`);
      await page.getByLabel("Import a file").waitFor({ state: "attached" });
      return page;
    };
    const file = exportOfDailies(days);
    note("export, KB", file.length / 1000);

    const page = await newDevice();
    note("import: longest task, ms", await longestTask(page, () => importFile(page, file)));
    await go(page, "devices");
    const share = () => button(page, "Make a recovery code").click().then(() => untilInStep(page));
    note("first sync: longest task, ms", await longestTask(page, share));
    const code = await page.locator(".code").innerText();
    note("ledger, bytes", JSON.stringify(await callAs(server, await keyOn(page), "GET", "me/ledger")).length);

    const arrivals = {
      recovery: [false, (device: Page) => recover(device, code)],
      "recovery, storage full": [true, (device: Page) => recover(device, code)],
      "import, storage full": [true, (device: Page) => importFile(device, file, /^Imported for this visit only/)],
    } as const;
    for (const [name, [isFull, arrive]] of Object.entries(arrivals)) {
      const device = await newDevice();
      if (isFull) await fillStorage(device);
      note(`${name}: longest task, ms`, await longestTask(device, () => arrive(device)));
      await go(device, "stats");
      await expect(dailyFigure(device, "Played")).toHaveText(`${days}`);
      await device.close();
    }

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    const game = newestGame("word-daily", "thinker", days + 1);
    const send = async () => {
      await endGame(page, game);
      await go(page, "devices");
      await untilInStep(page);
    };
    note("a new result at 250 kbit/s: until in step, ms", await timed(send));
    await devtools.detach();
    players.push({ page, days });
  }

  // Turn about, since the machine's speed wanders.
  const openings = players.map(() => [] as number[]);
  for (let run = 0; run < OPENINGS; run++) {
    for (const [index, { page }] of players.entries()) {
      await open(page, `${server.url}play?mode=merge-daily`);
      openings[index].push(await untilPlayable(page));
      await page.goto("about:blank");
    }
  }
  const medians = players.map(({ days }, index) => [days, Math.round(median(openings[index]))]);
  console.table({ ...figures, "opening until playable, ms": Object.fromEntries(medians) });
});
