// What a long history costs: importing it with Stats open in another tab, and opening Stats.

import type { Page } from "@playwright/test";
import { exportFile, go, startOn } from "../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { open, reload } from "../support/page.ts";
import { RETURNING } from "../support/stored.ts";
import { dailyFigure, NO_POSTS } from "../support/table.ts";
import { exportOfDays } from "../support/years.ts";
import { importFile, PATIENCE, timed, watchTasks } from "./measure.ts";

for (const days of [365, 3653]) {
  test(`${days} days of fifteen games`, async ({ page, newPlayer, server, problems }) => {
    problems.allow(/status of 404 .*api\/me/);
    const source = await newPlayer();
    await startOn(source, days + 1, { ...RETURNING, ...NO_POSTS }, `${server.url}#/settings`);
    for (let first = 1; first <= days; first += 1000)
      await importFile(source, exportOfDays(first, Math.min(first + 999, days)));
    const file = await exportFile(source);
    await source.close();

    await startOn(page, days + 1, { ...RETURNING, ...NO_POSTS }, "settings");
    const tab = await page.context().newPage();
    await open(tab, "stats");
    await Promise.all([page, tab].map(watchTasks));
    const expectAllPlayed = (stats: Page) => expect(dailyFigure(stats, "Played")).toHaveText(`${days}`, PATIENCE);
    const figures = {
      "export, KB": Math.round(file.length / 1000),
      "import, ms": await timed(() => importFile(page, file)),
      "then until the other tab shows it, ms": await timed(() => expectAllPlayed(tab)),
      "longest task, ms": await page.evaluate("longest"),
      "longest task in the other tab, ms": await tab.evaluate("longest"),
    };
    await reload(page);
    const stats = await timed(() => go(page, "stats").then(() => expectAllPlayed(page)));
    console.table({ ...figures, "opening Stats, ms": stats });
  });
}
