// Groups that are made and played through the API, and the parts of the screens that show them.

import { expect, type Locator, type Page } from "@playwright/test";
import { startOn } from "./device.ts";
import { keyOf, postAs } from "./rivals.ts";
import type { Server } from "./server.ts";
import { noonOf, RETURNING, savedGame, type Stored, stored } from "./stored.ts";
import { button, dialog, newestGame } from "./table.ts";
import { callAs, takeClock } from "./together.ts";

/** 1 February 2027. The bots win in more than one way on each day of this week and the next. */
export const MONDAY = 397;
export const FRIDAY = MONDAY + 11;

export const groupCard = (page: Page) => page.locator(".today-group");
export const wallIn = (scope: Page | Locator) => scope.getByRole("img", { name: /^\[?The wall: / });
export const resultOf = (page: Page, name: string) => page.locator(".group-results li", { has: page.getByText(name, { exact: true }) });
export const wordGame = (bot: string, day: number, lang?: string) => newestGame("word-daily", bot, day, lang);

export interface Club {
  id: string;
  invite: string;
}

/** The first of the members is its host. */
export async function startClub(server: Server, name: string, [host, ...others]: string[], modes = ["word-daily"]): Promise<Club> {
  const club = await callAs(server, keyOf(host), "POST", "groups", { name, player_name: host, modes });
  for (const other of others) await callAs(server, keyOf(other), "POST", `invites/${club.invite}`, { player_name: other });
  return club;
}

/** What makes a device that of a player whom the server knows. It learns of a group from that group's link. */
export async function deviceOf(server: Server, name: string): Promise<Stored> {
  const { player } = await callAs(server, keyOf(name), "GET", "me");
  return { ...RETURNING, ...stored("player", { key: keyOf(name), name, id: player, renamed: false }) };
}

/**
 * Opens the root on Bo's device, on `FRIDAY`, in the second week of a group of eight. Last week's poster is unseen,
 * a loss of Bo's has been mended, Bo has a reaction, and Di has lost today, in a game that `greedy` mends from action 21.
 */
export async function arriveOnFriday(page: Page, server: Server): Promise<Club> {
  const [host, setClock] = ["Annabel Lee", await takeClock(server)];
  const others = ["Cy", "Ed", "Flo", "Gus", "Maximilian Featherby"];
  setClock(noonOf(MONDAY + 2));
  const club = await startClub(server, "The breakfast club", [host, "Bo", "Di", ...others]);
  const respond = (method: string, result: number, kind: string, body: object) =>
    callAs(server, keyOf(host), method, `groups/${club.id}/results/${result}/${kind}`, body);
  const win = wordGame("greedy", MONDAY + 2);
  for (const name of [host, ...others]) await postAs(server, name, win);
  await respond("POST", (await postAs(server, "Bo", wordGame("fixed", MONDAY + 2))).id, "mend", { log: win.log });

  setClock(noonOf(FRIDAY));
  const own = wordGame("thinker", FRIDAY);
  for (const name of [host, "Cy", "Ed"]) await postAs(server, name, wordGame("planner", FRIDAY));
  await postAs(server, "Di", wordGame("fixed", FRIDAY));
  await respond("PUT", (await postAs(server, "Bo", own)).id, "reaction", { emoji: "🔥" });
  await startOn(page, FRIDAY, { ...(await deviceOf(server, "Bo")), ...savedGame(own) }, "./");
  return club;
}

export async function closePoster(page: Page): Promise<void> {
  await button(dialog(page), "On to the new week").click();
  await expect(dialog(page)).toBeHidden();
  await expect(wallIn(groupCard(page))).toBeVisible();
}
