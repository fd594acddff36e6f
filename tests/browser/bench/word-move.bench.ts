// Word's version 3 opens on a fuller board than version 2, and so has more tiles to move.

import { test } from "../support/fixtures.ts";
import { arrive } from "../support/table.ts";
import { median, msPerMove, processorMeter, RUNS, UNHURRIED_MS } from "./measure.ts";

const SLIDES = "LDRU".repeat(3);

for (const rules of [2, 3]) {
  test(`a move in Word's version ${rules}`, async ({ newPlayer, server }) => {
    const times = [];
    for (let seed = 1; seed <= RUNS; seed++) {
      const page = await newPlayer();
      await arrive(page, `${server.url}play?mode=word-practice&seed=${seed}&rules=${rules}`);
      // The first key fetches the chunk, and par is searched for.
      await page.keyboard.press("Shift");
      await page.waitForTimeout(2_000);
      times.push(await msPerMove(page, await processorMeter(page), SLIDES, UNHURRIED_MS));
      await page.close();
    }
    console.log(`Word ${rules}, processor time for a move, played out: ${median(times).toFixed(1)} ms`, times.map(Math.round));
  });
}
