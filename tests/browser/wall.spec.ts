import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import ICAL from "ical.js";
import { expectAccessible } from "./support/axe.ts";
import { setTime } from "./support/clock.ts";
import { closePoster, deviceOf, groupCard, MONDAY, resultOf, startClub, wallIn, wordGame } from "./support/club.ts";
import { endGame, go, startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { board, dailyNumber, open, playLog, reload } from "./support/page.ts";
import { keyOf, postAs } from "./support/rivals.ts";
import { noonOf } from "./support/stored.ts";
import { arrive, button, dialog, endCard, expectGame, groupOnCard, link, note, title } from "./support/table.ts";
import { callAs, expectCopy, keyOn, takeClock } from "./support/together.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

/** Two weeks from `MONDAY`: the day's good win, its poor win, a loss, or no game. */
const PLAY = {
  Ann: "GGpGG.G" + "GG.GGGG",
  Bo: "GpGGpGG" + "pG.GppG",
  Cy: "pGGpGGp" + "Gp.pGGp",
  Di: "ppXpppp" + "pXpXXXX",
  Ed: "p.p.p.." + "pp.p.pp",
  Flo: ".p.p.p." + "pp..ppp",
  Gus: "......p" + "..GGGGG",
  Hal: "...GGGG" + "p.Gp.pp",
};

/** An hour in UTC, on a day that is counted from `MONDAY`. */
const at = (day: number, hour: number) => new Date(noonOf(MONDAY + day).getTime() + (hour - 12) * 3_600_000);
const rowsOf = (page: Page) => page.getByRole("table").locator("tbody tr");
const news = (page: Page) => page.getByRole("list", { name: "New since your last visit" }).getByRole("listitem");

function gamesOn(day: number) {
  const games = ["planner", "thinker", "greedy", "fixed"].map((bot) => wordGame(bot, MONDAY + day));
  const wins = games.filter(({ status }) => status === "won");
  wins.sort((one, other) => one.guesses!.length - other.guesses!.length || one.moves - other.moves);
  return { G: wins[0], p: wins.at(-1)!, X: games.find(({ status }) => status === "lost")! };
}

async function savedBy(control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

interface Wall {
  fired: number;
  places: number;
  streak: number;
  cracked?: number;
  mended?: number;
}

async function expectWall(scope: Locator, { fired, places, streak, cracked = 0, mended = 0 }: Wall): Promise<void> {
  await expect(wallIn(scope)).toHaveAccessibleName(`The wall: ${fired} of ${places} tiles`);
  const counts = { ".face": fired, ".is-empty": places - fired, ".is-cracked": cracked, ".is-mended": mended };
  for (const [kind, count] of Object.entries(counts)) await expect(wallIn(scope).locator(kind), kind).toHaveCount(count);
  await expect(scope.getByText(/^Group streak/)).toHaveText(streak ? [new RegExp(`: ${streak} days?$`)] : []);
}

/** Decodes the poster's picture, and gives the number of colours in it. */
async function coloursOfPicture(page: Page): Promise<number> {
  const file = await savedBy(button(dialog(page), "Save picture"));
  expect([file.toString("latin1", 0, 8), file.readUInt32BE(16)]).toEqual(["\x89PNG\r\n\x1a\n", 1080]);
  return page.evaluate(async (file) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
    context.drawImage(picture, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer)).size;
  }, file.toString("base64"));
}

test("eight players join by one link and play two weeks", async ({ server, newPlayer }) => {
  test.setTimeout(240_000);
  const setClock = await takeClock(server);
  const ann = await newPlayer({ timezoneId: "Pacific/Auckland" });
  const bo = await newPlayer({ timezoneId: "America/Los_Angeles" });
  const di = await newPlayer({ timezoneId: "America/Los_Angeles" });
  const keys: Record<string, string> = {};
  let [inviteLink, group] = ["", ""];

  async function visit(page: Page, time: Date, address = "./") {
    setClock(time);
    await setTime(page, time);
    await page.goto("about:blank");
    await open(page, address);
  }
  async function join(name: string) {
    keys[name] = keyOf(name);
    await callAs(server, keys[name], "POST", `invites/${inviteLink.split("=")[1]}`, { player_name: name });
  }
  async function playDay(day: number, inBrowser: string[] = []) {
    setClock(at(day, 12));
    const games = gamesOn(day);
    for (const [name, days] of Object.entries(PLAY)) {
      if (days[day] === "." || inBrowser.includes(name)) continue;
      const { mode, seed, log, rules } = games[days[day] as keyof typeof games];
      await callAs(server, keys[name], "POST", "scores", { mode, seed, log, rules });
    }
  }
  const linkOn = (day: number) => `${inviteLink}&day=${MONDAY + day}`;
  /** It is closed afterwards, and does not come again. */
  async function expectPoster(page: Page, day: number, dates: string, winner: string, wall: Wall, honours: string[][]) {
    const poster = page.getByRole("dialog", { name: "Lunch club" });
    await expect(poster.locator(".poster-dates")).toHaveText(new RegExp(`^${dates}\\s*Group streak`));
    await expect(poster.locator(".poster-winner")).toHaveText(winner);
    await expect(poster.getByText("It is final on Tuesday")).toBeVisible({ visible: dates.endsWith("so far") });
    await expectWall(poster, wall);
    await expect(poster.locator(".honours li > *")).toHaveText(honours.flat());
    const lines = [
      `Lunch club · Wordkiln, ${dates}`,
      `👑 ${winner}`,
      `🧱 The wall: ${wall.fired} of ${wall.places} tiles`,
      `🔥 Group streak: ${wall.streak} days`,
      ...honours.map(([honour, names, reason]) => `🏅 ${honour}: ${names} (${reason})`),
      linkOn(day),
    ];
    await expectCopy(button(poster, "Share as text"), lines.join("\n"));
    expect(await coloursOfPicture(page)).toBeGreaterThan(200);
    await closePoster(page);
    await reload(page);
    await expect(wallIn(groupCard(page))).toBeVisible();
    await expect(poster, "a poster is shown once").toBeHidden();
  }

  await test.step("Ann starts the group on her Monday, while it is Sunday in UTC", async () => {
    await visit(ann, at(-1, 20));
    await link(ann, "Play with friends: start a group").click();
    await ann.getByLabel("Group’s name").fill("Lunch club");
    await ann.getByLabel("Your name").fill("Ann");
    await expectAccessible(ann, "groups");
    await button(ann, "Start the group").click();
    await expect(title(ann)).toHaveText("Lunch club");
    inviteLink = /http\S+/.exec(await expectCopy(button(ann, "Copy invite"), /\/join\?invite=\w{16}$/))![0];
    group = ann.url().slice(server.url.length);
    await expectAccessible(ann, "new group");
    await endGame(ann, gamesOn(0).G);
    await expect((await groupOnCard(ann)).getByRole("listitem")).toHaveText([/Ann.*\+1/]);
  });

  await test.step("the others come by her link", async () => {
    await visit(di, at(0, 9), inviteLink);
    await di.getByLabel("Your name").fill("Di");
    await di.keyboard.press("Enter");
    await expect(board(di)).toHaveAttribute("data-seed", `${MONDAY}`);
    Object.assign(keys, { Ann: await keyOn(ann), Di: await keyOn(di) });
    for (const name of ["Cy", "Ed", "Flo", "Gus"]) await join(name);
    await playDay(0, ["Ann", "Bo"]);

    await visit(bo, at(0, 18), inviteLink);
    await expect(title(bo)).toHaveText("Ann invited you to Lunch club");
    await expectAccessible(bo, "invite");
    await bo.getByLabel("Your name").fill("Bo");
    await bo.keyboard.press("Enter");
    await expect(board(bo)).toHaveAttribute("data-seed", `${MONDAY}`);
    await expect(note(bo)).toContainText("You have joined Lunch club, where this Daily earns points.");
    keys.Bo = await keyOn(bo);
  });

  await test.step("Bo plays, shares, compares and nudges", async () => {
    await playLog(bo, gamesOn(0).G.log);
    await expect(endCard(bo).getByRole("img", { name: "5 of 7 have played" })).toBeVisible();
    const onCard = await groupOnCard(bo);
    await expect(onCard.getByRole("listitem")).toHaveText([/Ann\+4/, /Bo\+4/, /Di\+1/, /Cy\+1/, /Ed\+1/]);
    await expect(onCard).toContainText("No result yet: Flo and Gus");
    await expectAccessible(bo, "end card");
    const forGroup = await expectCopy(button(onCard, "Share with the group"), /^Wordkiln/);
    const forAll = await expectCopy(button(endCard(bo), "Copy result"), /^Wordkiln/);
    expect(forGroup).toBe(forAll.replace(/http\S+$/, linkOn(0)));
    expect(forAll).not.toContain(inviteLink.split("=")[1]);

    await onCard.getByRole("link", { name: /Cy/ }).click();
    const [own, other] = ["Your game", "Their game"].map((name) => bo.getByRole("region", { name }));
    await expect(other).toContainText("Cy");
    await expect(other.getByRole("img")).toHaveCount(gamesOn(0).p.guesses!.length);
    await expect(own.getByRole("img")).toHaveCount(gamesOn(0).G.guesses!.length);
    await button(bo, "Step").click();
    await expect(other).toContainText("Move 1");
    await expectAccessible(bo, "side by side");
    await go(bo, group);
    await expect(bo.getByText("Ann and Bo share the lead with 4 points")).toBeVisible();

    await open(bo, linkOn(0));
    await expect(groupCard(bo).getByRole("heading")).toHaveText("Lunch club 5 of 7");
    await expectWall(groupCard(bo), { fired: 5, places: 35, streak: 1 });
    const nudge = `Flo and Gus, the wall in Lunch club is waiting for your tiles.\n5 of 7 have played today\n${linkOn(0)}`;
    await expectCopy(button(bo, "Nudge"), nudge);
    expect(await expectCopy(button(bo, "Share the day"), /^Wordkiln/)).not.toContain(inviteLink.split("=")[1]);
  });

  // On Wednesday `thinker` wins after the first 3 actions of Di's loss, and `greedy` after the first 13.
  const [lost, mend, betterMend] = ["fixed", "thinker", "greedy"].map((bot) => wordGame(bot, MONDAY + 2));
  async function takeOver(page: Page, kept: number, win: typeof mend) {
    const caption = (count: number) => `A win from here takes back ${count} actions.`;
    const takesBack = (count: number) => expect(page.getByText(caption(count), { exact: true })).toBeVisible();
    await takesBack(13);
    await page.getByRole("slider").press("ArrowLeft");
    await takesBack(14);
    await page.getByRole("slider").fill(`${kept}`);
    await takesBack(lost.log.length - kept);
    await link(page, "Take over from here").click();
    await expect(page.locator(".play-tag")).toHaveText("A mend");
    await expectGame(page, { ...lost, log: lost.log.slice(0, kept) });
    await playLog(page, win.log.slice(kept));
    await expect(endCard(page)).toContainText(`Mended in gold. Your mend takes back ${lost.log.length - kept} actions.`);
    await link(endCard(page), "Back to the group").click();
  }

  await test.step("Di loses on Wednesday, Bo mends it, and Ann mends it better on her Thursday", async () => {
    await playDay(1);
    await playDay(2, ["Bo"]);
    await visit(bo, at(2, 19));
    await expectWall(groupCard(bo), { fired: 14, places: 35, streak: 3, cracked: 1 });
    await expect(button(bo, "Mend it"), "not before Bo has finished that Daily").toBeHidden();
    await endGame(bo, gamesOn(2).G);
    await link(bo, "Back to Today").click();
    await expect(groupCard(bo)).toContainText("Today: Di’s tile cracked");
    await button(bo, "Mend it").click();
    await takeOver(bo, 3, mend);
    await expect(resultOf(bo, "Di")).toContainText("Mended by Bo");
    await expect(wallIn(bo).getByTitle("Di, mended by Bo")).toBeVisible();

    await visit(ann, at(2, 20));
    await expect(groupCard(ann).getByRole("heading")).toHaveText("Lunch club 0 of 7");
    await expect(groupCard(ann)).toContainText("Wednesday: Bo mended Di’s tile");
    await button(ann, "Mend it better").click();
    await expect(ann.getByText(new RegExp(`The mend by .?Bo.? stands until one takes back fewer than ${lost.log.length - 3} actions`))).toBeVisible();
    await takeOver(ann, 13, betterMend);
    await expect(wallIn(ann).getByTitle("Di, mended by Ann")).toBeVisible();
    await expectWall(ann.locator(".group-wall"), { fired: 15, places: 35, streak: 3, mended: 1 });
    await expect(resultOf(ann, "Di"), "a mend earns no points").toContainText("+0");
  });

  await test.step("a reaction that is taken back is no news, and Di watches the mend", async () => {
    const react = async (page: Page, emoji: string, shown: string) => {
      const opener = page.getByRole("button", { name: "React to Di’s result" });
      await opener.click();
      await button(page, emoji).click();
      await expect(opener).toHaveAccessibleName(`${shown} React to Di’s result`.trim());
    };
    await react(ann, "😂", "😂");
    await reload(ann);
    await react(ann, "😂", "");
    await reload(bo);
    await react(bo, "💛", "💛");

    await visit(di, at(2, 22));
    await expect(news(di)).toHaveText([/^\s*Today: Ann mended your game of Word/, /^💛\s*Bo has reacted to your play$/]);
    await endGame(di, lost);
    await go(di, "");
    await expectWall(groupCard(di), { fired: 15, places: 35, streak: 3, mended: 1 });
    await expect(news(di), "news is told once").toHaveCount(0);
    // It soon plays on by itself.
    const firstPosition = di.waitForFunction(() => document.querySelector<HTMLInputElement>("[type=range]")?.value);
    await button(di, "Watch the mend").click();
    const parting = [...lost.log].findIndex((action, index) => action !== betterMend.log[index]);
    expect(await (await firstPosition).jsonValue(), "it starts where the mend takes over").toBe(`${parting}`);
    await di.getByRole("slider").fill(`${betterMend.log.length}`);
    await expect(board(di)).toHaveAttribute("data-status", "won");
    expect(new URL(di.url()).searchParams.get("log")).toBe(betterMend.log);
  });

  const [firstWall, firstWeek] = [{ fired: 38, places: 47, streak: 7, mended: 1 }, "1 to 7 February"];
  const firstHonours = [
    ["Ever-present", "Bo, Cy and Di", "7 days running"],
    ["Most mends", "Ann", "1 gold seam"],
  ];

  await test.step("Bo's Sunday evening is Ann's next week", async () => {
    for (const day of [3, 4, 5, 6]) {
      setClock(at(day, 11));
      if (day === 3) await join("Hal");
      await playDay(day, day === 6 ? ["Bo"] : []);
    }
    await visit(bo, at(7, 5));
    await expectWall(groupCard(bo), { ...firstWall, fired: 37, places: 46 });
    await expect(dialog(bo)).toBeHidden();
    await groupCard(bo).getByRole("link", { name: "Lunch club" }).click();
    await expect(rowsOf(bo)).toHaveCount(8);
    await expectAccessible(bo, "week");
    await endGame(bo, gamesOn(6).G);
    await bo.setViewportSize({ width: 360, height: 640 });
    await expect(link(bo, "Next: Merge"), "a long group leaves the way on in view").toBeInViewport({ ratio: 1 });
    await expect((await groupOnCard(bo)).getByRole("listitem").filter({ hasText: "Bo+4" })).toBeVisible();

    await visit(ann, at(7, 5.1));
    await expectPoster(ann, 7, `${firstWeek}, so far`, "Ann leads with 20 points", firstWall, firstHonours);
    await expectWall(groupCard(ann), { fired: 0, places: 40, streak: 7 });
    await go(ann, group);
    await expect(ann.getByText("Last week: Ann leads with 20 points, until Tuesday")).toBeVisible();
    await expect(rowsOf(ann).locator(".rank-number"), "no points, no rank").toHaveText(Array(8).fill("–"));
  });

  const firstTable = "1. Ann 20 👑\n2. Bo 19\n3. Cy 16\n4. Hal 15\n5. Di 5\n6. Ed 4\n7. Flo 3\n8. Gus 1";

  await test.step("the first week is open to late results until Tuesday at noon", async () => {
    await playDay(7);
    await visit(bo, at(7, 17));
    await expectPoster(bo, 7, `${firstWeek}, so far`, "Ann leads with 20 points", firstWall, firstHonours);
    await expectWall(groupCard(bo), { fired: 7, places: 40, streak: 8 });

    await visit(ann, at(8, 11.9), group);
    await expect(ann.getByText("Last week: Ann leads with 20 points, until Tuesday")).toBeVisible();
    await playDay(8);
    await visit(ann, at(8, 12.1), group);
    await expect(ann.getByText("Last week: Ann won with 20 points")).toBeVisible();
    await link(ann, "Earlier").click();
    await expect(ann.getByText("Ann won with 20 points", { exact: true })).toBeVisible();
    await expect(rowsOf(ann).nth(1).getByRole("cell", { name: /not counted/ })).toHaveCount(2);
    await expectCopy(button(ann, "Copy standings"), `Lunch club · Wordkiln, ${firstWeek}\n${firstTable}\n${linkOn(9)}`);
    await expectAccessible(ann, "closed week");
    await expect(ann.locator(".group-week > *").first(), "a past week shows its wall first").toHaveClass(/group-wall/);

    await visit(di, at(8, 17));
    await expectPoster(di, 8, firstWeek, "Ann won with 20 points", firstWall, firstHonours);
  });

  await test.step("only three play on Wednesday, and the streak forgives it", async () => {
    await playDay(9);
    await visit(di, at(9, 17));
    await button(di, "Last week’s poster").click();
    await expect(dialog(di).locator(".poster-winner")).toHaveText("Ann won with 20 points");
    await playDay(10);
    for (const page of [ann, bo]) {
      await visit(page, at(10, 17));
      await expectWall(groupCard(page), { fired: 23, places: 40, streak: 10, cracked: 2 });
    }
    await expect(button(bo, "Last week’s poster"), "not after Wednesday").toBeHidden();
  });

  const secondWeek = "8 to 14 February";
  const secondHonours = [
    ["Ever-present", "Di", "7 days running"],
    ["Most improved", "Gus", "22 points above their usual"],
    ["Best comeback", "Gus", "up 5 places since Wednesday"],
  ];

  await test.step("the second week is final as soon as its last result is in, and Di has an honour", async () => {
    for (const day of [11, 12, 13]) await playDay(day, day === 13 ? ["Bo"] : []);
    const wall = { fired: 45, places: 45, streak: 13, cracked: 5 };
    await visit(ann, at(13, 20));
    await expectPoster(ann, 14, `${secondWeek}, so far`, "Ann leads with 28 points", { ...wall, fired: 44, places: 44 }, secondHonours);

    await visit(bo, at(14, 5), "how");
    await endGame(bo, gamesOn(13).G);
    await link(bo, "Back to Today").click();
    await expectWall(groupCard(bo), wall);
    await expect(groupCard(bo)).toContainText("The wall is whole.");
    await expect(button(bo, "Nudge"), "all have played").toBeHidden();
    await visit(bo, at(14, 17));
    await expectPoster(bo, 14, secondWeek, "Ann won with 28 points", wall, secondHonours);
    await expectWall(groupCard(bo), { fired: 0, places: 40, streak: 13 });
  });

  await test.step("the gallery keeps both walls, whatever the host changes", async () => {
    await callAs(server, keys.Ann, "PATCH", `groups/${group.split("=")[1]}`, { modes: ["merge-daily"] });
    await go(bo, group);
    await link(bo, "Past walls").click();
    const walls = bo.locator(".gallery").getByRole("link");
    await expect(walls).toHaveText([/8 to 14 February\s*Ann won with 28 points/, /1 to 7 February\s*Ann won with 20 points/]);
    await expect(wallIn(walls.first())).toHaveAccessibleName("The wall: 45 of 45 tiles");
    await expect(wallIn(walls.last())).toHaveAccessibleName("The wall: 38 of 47 tiles");
    await expect(walls.last().getByTitle("Di, mended by Ann")).toBeVisible();
    await walls.first().click();
    const table = "1. Ann 28 👑\n2. Gus 23\n3. Cy 20\n3. Bo 20\n5. Ed 9\n5. Flo 9\n5. Hal 9\n8. Di 2";
    await expectCopy(button(bo, "Copy standings"), `Lunch club · Wordkiln, ${secondWeek}\n${table}\n${linkOn(14)}`);
    await link(bo, "Earlier").click();
    await expect(bo.getByText("Ann won with 20 points", { exact: true })).toBeVisible();
    await expectCopy(button(bo, "Copy standings"), `Lunch club · Wordkiln, ${firstWeek}\n${firstTable}\n${linkOn(14)}`);
  });
});

test("markup in names stays text on the poster", async ({ page, server }) => {
  const [setClock, name, winner] = [await takeClock(server), "<img src=x>&amp;", "<b>Ann</b>"];
  setClock(noonOf(MONDAY));
  const { invite } = await startClub(server, name, [winner, "Bo"]);
  await postAs(server, winner, wordGame("planner", MONDAY));
  setClock(noonOf(MONDAY + 9));
  await startOn(page, MONDAY + 9, await deviceOf(server, "Bo"), `join?invite=${invite}`);
  await expect(dialog(page).getByRole("heading", { level: 2 })).toHaveText(name);
  await expect(dialog(page).locator(".poster-winner")).toHaveText(`${winner} won with 1 point`);
  await expect(dialog(page).locator(".wall-tile.face")).toHaveAttribute("title", winner);
  await expect(dialog(page).locator("img, b")).toHaveCount(0);
  await expectCopy(button(dialog(page), "Share as text"), new RegExp(`^${name} · Wordkiln, 1 to 7 February\n👑 ${winner} won`));
});

test("the reminder is a daily calendar event, with the link and the group's whole name", async ({ page, server }) => {
  const name = "a,b;c\\n <i>🎉🧱🔥🎉🧱🔥🎉🧱";
  const { id, invite } = await startClub(server, name, ["Ann"]);
  await arrive(page, `group?id=${id}`, await deviceOf(server, "Ann"));
  await button(page, "Remind me").click();
  await dialog(page).getByLabel("Hour").selectOption("18:00");
  const file = await savedBy(button(dialog(page), "Save the reminder"));
  await expect(dialog(page)).toContainText("Open the saved file to add it to your calendar.");

  const text = new TextDecoder("utf-8", { fatal: true }).decode(file);
  expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || line.includes("\n"))).toEqual([]);
  const events = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent");
  expect(events).toHaveLength(1);
  const [event, address] = [new ICAL.Event(events[0]), `${server.url}join?invite=${invite}`];
  expect([event.summary, event.description]).toEqual([`Play Wordkiln with ${name}`, address]);
  expect(events[0].getFirstPropertyValue("url")).toBe(address);
  expect(events[0].getFirstSubcomponent("valarm")?.getFirstPropertyValue("description")).toBe(event.summary);
  expect(`${events[0].getFirstPropertyValue("rrule")}`).toBe("FREQ=DAILY");
  const [times, days] = [event.iterator(), [0, 1, 2].map((day) => noonOf(dailyNumber() + day))];
  // With no zone, it follows the player as the Daily does.
  expect(days.map(() => `${times.next()}`)).toEqual(days.map((day) => `${day.toISOString().slice(0, 10)}T18:00:00`));
});
