import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { playLog, tile } from "./support/page.ts";
import { trace } from "./support/program.ts";
import { felt, heard, listen } from "./support/senses.ts";
import { savedGame, stored } from "./support/stored.ts";
import {
  actionsOf,
  botGame,
  choose,
  endCard,
  expectGame,
  finish,
  goTo,
  resume,
  resumeBefore,
} from "./support/table.ts";

/** The tunes that never vary, in semitones. */
const COMMIT = [3, 10];
const NEW_LOCK = [15, 22];
const WIN = [3, 7, 10, 15, 19];
const LOSS = [-2, -6, -9, -14];
const SHUFFLE = [8, 1, 11, 4, 13, 6];
const STREAK = [3, 7, 10];
const UNPICK = [-7];
const ACCEPTED = [7, 10, 15];
const REJECTED = [-17, -18];
const CLEAR = [3, 10, 15, 19, 22, 27];
const ANY_NOTE = expect.any(Number);

const SOUND_ON = stored("settings", { sound: true, post: false });
const MERGE = botGame("merge-classic", "greedy", 1);
const WORD = botGame("word-practice", "greedy", 1);
const STACK = botGame("stack-easy", "solver", 1);

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => listen(page));

async function soundOf(page: Page, log: string): Promise<number[]> {
  await heard(page);
  await felt(page);
  await playLog(page, log);
  return heard(page);
}

test("Word sounds each commit, new lock and the win, and buzzes for them", async ({ page }) => {
  const states = trace(WORD.mode, WORD.seed, WORD.log);
  const locks = (turn: number) =>
    new Set(states[turn].guesses?.flatMap(({ marks }) => [...marks.matchAll(/G/g)].map(({ index }) => index))).size;
  const firstLock = states.findIndex((_, turn) => locks(turn) > 0);
  await resume(page, { ...WORD, log: WORD.log.slice(0, firstLock - 1) }, SOUND_ON);
  expect(await soundOf(page, WORD.log[firstLock - 1])).toEqual([...COMMIT, ...NEW_LOCK]);
  expect(await felt(page)).toEqual([[18, 40, 18]]);
  const nextCommit = firstLock + WORD.log.slice(firstLock).search(/[0-9a-f]/);
  await playLog(page, WORD.log.slice(firstLock, nextCommit));
  expect(await soundOf(page, WORD.log[nextCommit])).toEqual(COMMIT);
  expect(await felt(page)).toEqual([[12]]);
  await playLog(page, WORD.log.slice(nextCommit + 1, -1));
  expect(await soundOf(page, WORD.log.slice(-1))).toEqual([...COMMIT, ...WIN]);
  expect(await felt(page)).toEqual([[25, 50, 25, 50, 80]]);
});

test("Merge rings for a merge, lower for a heavy one, with a chord for five running", async ({ page }) => {
  await resume(page, { ...MERGE, log: MERGE.log.slice(0, 4) }, SOUND_ON);
  const sounds = [];
  for (const slide of MERGE.log.slice(4, 11)) sounds.push(await soundOf(page, slide));
  // The moves score 0, 4, 12, 8, 16, 4 and 4.
  expect(sounds).toEqual([[], [ANY_NOTE], [ANY_NOTE], [ANY_NOTE], [ANY_NOTE], [ANY_NOTE, ...STREAK], [ANY_NOTE]]);
  expect(sounds[4][0]).toBeLessThan(sounds[1][0]);
});

test("a lost game sounds and buzzes once", async ({ page }) => {
  const last = await resumeBefore(page, MERGE, 1, SOUND_ON);
  expect((await soundOf(page, last)).slice(-LOSS.length)).toEqual(LOSS);
  expect(await felt(page)).toEqual([[70]]);
});

test("Stack sounds rising picks, an unpick, a rejected word, an accepted one and a shuffle", async ({ page }) => {
  await resume(page, { ...STACK, log: "" }, SOUND_ON);
  // UBTE
  for (const cell of [13, 14, 57, 63]) await tile(page, cell).click();
  const picks = await heard(page);
  expect(new Set(picks).size).toBe(4);
  expect(picks).toEqual([...picks].sort((one, other) => one - other));
  await page.keyboard.press("Enter");
  expect([await heard(page), await felt(page)]).toEqual([REJECTED, [[70]]]);
  await page.keyboard.press("Escape");
  expect(await heard(page)).toEqual(UNPICK);
  expect(await soundOf(page, actionsOf(STACK.log)[0])).toEqual([...picks, ...ACCEPTED]);
  await choose(page, "Stuck?", "Shuffle");
  expect(await heard(page)).toEqual(SHUFFLE);
});

test("Stack's last word adds the combo and the clear", async ({ page }) => {
  const last = await resumeBefore(page, STACK, 1, SOUND_ON);
  expect((await soundOf(page, last)).slice(5)).toEqual([...ACCEPTED, ANY_NOTE, ...CLEAR]);
});

test("sound is off until it is asked for, and vibration can be turned off", async ({ page }) => {
  await finish(page, STACK, savedGame({ ...WORD, log: WORD.log.slice(0, -8) }));
  expect(await heard(page)).toEqual([]);
  expect(await felt(page)).toHaveLength(1);
  await goTo(page, "Settings");
  await page.getByRole("checkbox", { name: "Vibration" }).uncheck();
  await page.goto("#/play?mode=word-practice");
  await expectGame(page, { ...WORD, log: WORD.log.slice(0, -8) });
  await playLog(page, WORD.log.slice(-8));
  await expect(endCard(page)).toBeVisible();
  expect([await heard(page), await felt(page)]).toEqual([[], []]);
  await goTo(page, "Settings");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  expect(await heard(page)).toEqual(COMMIT);
});

test("no note is queued while the browser keeps audio suspended", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
  });
  await resume(page, { ...MERGE, log: "" }, SOUND_ON);
  await playLog(page, MERGE.log.slice(0, 10));
  await expectGame(page, { ...MERGE, log: MERGE.log.slice(0, 10) });
  expect(await heard(page)).toEqual([]);
});
