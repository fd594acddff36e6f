// The displays that people have, a tour of every screen, and what can be wrong with one on such a display.

import { type CDPSession, expect, type Page } from "@playwright/test";
import { arriveOnFriday, closePoster, FRIDAY, groupCard, wordGame } from "./club.ts";
import { allButLast, chooseFile, endGame, fixture, go, replayOf, startOn, storeNow } from "./device.ts";
import { board, dailyNumber, playLog, reload, tile } from "./page.ts";
import { trace } from "./program.ts";
import { keyOf, postAs } from "./rivals.ts";
import type { Server } from "./server.ts";
import { type Game, RETURNING, savedGame, stored } from "./stored.ts";
import { actionsOf, botGame, button, cellsOf, dialog, endCard, groupOnCard, link, more, newestGame, unfoldAll } from "./table.ts";
import { callAs } from "./together.ts";
import { said } from "./wording.ts";

export interface Display {
  width: number;
  height: number;
  /** The browser's default font size, in pixels. */
  text?: number;
  insets?: Partial<typeof NO_INSETS>;
}

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export async function showOn(page: Page, session: CDPSession, { width, height, text = 16, insets }: Display) {
  await session.send("Page.setFontSizes", { fontSizes: { standard: text } });
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { ...NO_INSETS, ...insets } });
  await page.setViewportSize({ width, height });
  await expect(page.locator("html")).toHaveCSS("font-size", `${text}px`);
}

/** Daily 358, played for five guesses or more. */
export function longWordGame(): Game {
  const game = ["greedy", "fixed"].map((bot) => botGame("word-daily", bot, 358, 2)).find(({ guesses = [] }) => guesses.length > 5);
  if (!game) throw new Error("No bot takes six guesses over Daily 358");
  return game;
}

type Look = (scene: string) => Promise<void>;

export function stops(page: Page, look: Look) {
  return {
    async screen(scene: string, address: string, text: string | RegExp) {
      await go(page, address);
      // A stretched language has brackets and padding between the messages that make up a text.
      const pattern = typeof text === "string" ? new RegExp(text.replace(/[?.]/g, "\\$&").replaceAll(" ", "[\\s[\\]~]+"), "i") : text;
      await expect(page.locator("main").getByText(pattern).first()).toBeAttached({ timeout: 30_000 });
      await page.evaluate(() => document.fonts.ready);
      await look(scene);
    },
    async openDialog(scene: string) {
      await expect(dialog(page)).toBeVisible();
      await look(scene);
      await page.keyboard.press("Escape");
      await expect(dialog(page)).toBeHidden();
    },
  };
}

/** Each tour stops at its scenes, for `look` to judge them. */
export const TOURS: Record<string, (page: Page, server: Server, look: Look) => Promise<void>> = {
  async Word(page, _server, look) {
    const { screen, openDialog } = stops(page, look);
    const daily = longWordGame();
    const fifthGuess = trace(daily.mode, 358, daily.log, 2).findIndex(({ guesses }) => guesses?.length === 5);
    await page.route("**/api/scores", (route) => route.abort());
    await startOn(page, 358, {}, "play");
    await screen("first visit", "play", "New here?");
    await screen("guided game", "play?guide=1", "Five of the top letters");
    await storeNow(page, savedGame({ ...daily, log: daily.log.slice(0, fifthGuess) }));
    await screen("Word", "play?mode=word-daily", "Daily 358");
    // Its rack has nine letters, and the widest among them.
    await storeNow(page, savedGame({ mode: "word-expert", seed: 3, log: "", rules: 3 }));
    await screen("Expert", "play?mode=word-expert", "Word Expert");
    await endGame(page, daily);
    await expect(endCard(page)).toContainText(/(Par|Perfect) is \[?\d+/);
    await look("Word's end card");
    await more(page);
    await look("the rest of Word's end card");
    await screen("two posts", "play?mode=word-daily&seed=354&rules=3", "Two posts stand");
    await button(page, "Menu").click();
    await openDialog("a game's menu");
    await screen("a word of your own", "play?mode=word-custom", "Hide five letters");
    await screen("Word's replay", `${replayOf(daily)}&review=1`, /^\[?(Par|Perfect) is \[?\d/);
  },

  async "Merge and Stack"(page, _server, look) {
    const { screen, openDialog } = stops(page, look);
    const [speed, stack] = [botGame("merge-speed", "coach", 1), botGame("stack-easy", "solver", 1, 2)];
    const stackDaily = botGame("stack-daily", "solver", 100, 2);
    const stuck = botGame("stack-hard", "greedy", 1);
    const [first, second] = actionsOf(stack.log);
    const values = {
      ...RETURNING,
      ...savedGame({ ...speed, log: speed.log.slice(0, 200) }),
      ...savedGame({ ...stack, log: "" }),
      ...savedGame(allButLast(stackDaily)),
      ...savedGame({ ...stuck, log: stuck.log.replace(/G$/, "") }),
    };
    await startOn(page, 100, values, "#/nowhere");
    await screen("Speed run", "play?mode=merge-speed", "Paused");
    await go(page, "play?mode=merge-big");
    await expect(board(page)).toHaveAttribute("data-mode", "merge-big");
    await playLog(page, "LDRDLDRDLDRD");
    await look("Merge");
    await endGame(page, botGame("merge-classic", "greedy", 1));
    await expect(endCard(page)).toContainText("Rank 1");
    await look("Merge's end card");
    await screen("dead end", "play?mode=stack-hard", "These tiles spell no word");
    await go(page, "play?mode=stack-easy");
    await expect(board(page)).toHaveAttribute("data-mode", "stack-easy");
    await playLog(page, first);
    for (const cell of cellsOf(second)) await tile(page, cell).click();
    await look("Stack");
    await page.getByRole("button", { name: "My words" }).click();
    await openDialog("Stack's lists");
    await button(page, "Stuck?").click();
    await openDialog("Stuck?");
    await screen("the lamp", "play?mode=stack-daily", "Everyday words can clear");
    await screen("Merge Daily", "play?mode=merge-daily", "Make 512");
    await go(page, "nowhere");
    await endGame(page, stack);
    await expect((await more(page)).getByText(said(page, "you"), { exact: true })).toBeVisible();
    await look("Stack's end card");
    await screen("Stack's replay", replayOf(stack), "Word by word");
  },

  async "the other screens"(page, server, look) {
    const { screen, openDialog } = stops(page, look);
    const today = dailyNumber();
    const seasoned = Object.entries<string>(JSON.parse(fixture("browser-v1.json")));
    await postAs(server, "Annabel Lee", newestGame("word-daily", "fixed", today));
    await postAs(server, "Annabel Lee", botGame("merge-classic", "greedy", 1));
    const values = Object.fromEntries(seasoned.filter(([key]) => !/:(settings|post:)/.test(key)));
    await startOn(page, today, values, "#/modes");
    await screen("Modes", "modes", "Big board");
    await screen("Archive", "archive?day=358", "December 2026");
    await screen("Stats", "stats", "Latest games");
    await unfoldAll(page);
    await look("Stats, unfolded");
    await screen("Daily leaderboard", "leaderboard", "Annabel Lee");
    await screen("How to play", "how", "How to play");
    await screen("Classic leaderboard", "leaderboard?mode=merge-classic", "Annabel Lee");
    await screen("Settings", "settings", "Erase data");
    await page.getByRole("button", { name: "Erase data" }).click();
    await openDialog("question");
    await chooseFile(page, fixture("export-v1.json"));
    await openDialog("import dialog");
    await page.evaluate(() => dispatchEvent(new Event("wordkiln:update")));
    await screen("notice", "nowhere", "Nothing on this shelf");
  },

  async "groups and devices"(page, server, look) {
    const { screen } = stops(page, look);
    const [today, host] = [dailyNumber(), "Annabel Lee"];
    const group = { name: "The breakfast club", player_name: host };
    const { id, invite } = await callAs(server, keyOf(host), "POST", "groups", group);
    await postAs(server, host, newestGame("word-daily", "greedy", today));
    const player = stored("player", { key: keyOf("Bo"), name: "Bo", id: null, renamed: false });
    await startOn(page, today, { ...RETURNING, ...player }, "#/nowhere");
    await screen("invite", `join?invite=${invite}`, "invited you");
    await page.getByLabel("Your name").press("Enter");
    await expect(board(page)).toBeVisible();
    await playLog(page, newestGame("word-daily", "thinker", today).log);
    const hostsGame = (await groupOnCard(page)).getByRole("link", { name: host });
    await expect(endCard(page).locator(".member-result")).toHaveCount(2);
    await look("the group on an end card");
    await hostsGame.click();
    await expect(page.getByRole("region", { name: "Their game" })).toContainText(host);
    await look("side by side");
    await screen("week", `group?id=${id}`, "Copy standings");
    await screen("groups", "groups", group.name);
    await screen("answer", "answer?mode=merge-big&seed=1&from=Bo&beat=4&result=8", "beat your challenge");
    await screen("devices", "devices", "Add a device");
    await button(page, "Make a link code").click();
    await expect(page.locator(".qr")).toBeVisible();
    await look("link code");
  },

  async "Today and the wall"(page, server, look) {
    const { screen, openDialog } = stops(page, look);
    const { id, invite } = await arriveOnFriday(page, server);
    await screen("Today, alone", "", "Play with friends");
    await go(page, `join?invite=${invite}`);
    await expect(dialog(page)).toContainText("Most mends");
    await look("the poster");
    await closePoster(page);
    await expect(groupCard(page)).toContainText(/mended your game.*has reacted.*Di’s tile cracked/);
    await look("Today, with a group");
    await go(page, `group?id=${id}`);
    await page.getByRole("button", { name: "React to Di’s result" }).click();
    await look("the six emoji");
    await button(page, "Remind me").click();
    await openDialog("the reminder");
    await button(page, "Mend it").first().click();
    await page.getByRole("slider").fill("21");
    await look("a mend's replay");
    await link(page, "Take over from here").click();
    const isEnglish = (await page.locator("html").getAttribute("lang")) === "en";
    await expect(page.locator(".play-tag")).toHaveText(isEnglish ? "A mend" : `${said(page, "A mend")} · English`);
    await playLog(page, wordGame("greedy", FRIDAY).log.slice(21));
    await expect(endCard(page)).toContainText("Mended in gold");
    await look("a mend's card");
    await screen("past walls", `walls?id=${id}`, "1 to 7 February");
    const [ladder, pile] = [newestGame("merge-daily", "greedy", FRIDAY), newestGame("stack-daily", "solver", FRIDAY)];
    await storeNow(page, { ...savedGame(ladder), ...savedGame(pile) });
    await reload(page);
    await go(page, "");
    await expect(button(page, "Remind me")).toBeVisible();
    await screen("Today, all done", "", "Bo mended Di’s tile");
  },
};

/** What is too small, cut off, overlapping, out of reach or under an inset. */
export function faultsOn(page: Page, { insets }: Display): Promise<string[]> {
  return page.evaluate(
    (insets) => {
      const faults = new Set<string>();
      const report = (fault: string, part: Element) =>
        faults.add(`${fault}: ${part.className || part.localName} "${part.textContent?.trim().slice(0, 16)}"`);
      const root = document.documentElement;
      const scope = document.querySelector("dialog[open]") ?? document.body;
      const safe = { ...insets, right: innerWidth - insets.right, bottom: innerHeight - insets.bottom };
      const lineage = (part: Element | null): Element[] => (part ? [part, ...lineage(part.parentElement)] : []);
      const isShown = (part: Element) =>
        part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !part.closest(".skip-link") &&
        lineage(part).every((box) => getComputedStyle(box).clipPath !== "inset(50%)");
      const isAcross = ({ left, right }: DOMRect) => left >= safe.left - 0.5 && right <= safe.right + 0.5;
      const layers = ".menu, .notices, .end-card, .block, .tile, .stamp, .points";
      const layerOf = (part: Element) => part.closest(layers);

      scrollTo(0, 0);
      if (root.scrollWidth > innerWidth) report("scrolls sideways", root);
      for (const box of scope.querySelectorAll(".end-body, .word-note")) {
        if (box.scrollWidth > box.clientWidth) report("too wide", box);
      }
      for (const note of scope.querySelectorAll(".word-note")) {
        if (note.scrollHeight > note.clientHeight + 1) report("cut off", note);
      }

      const lines: { part: Element; box: DOMRect }[] = [];
      const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const part = texts.currentNode.parentElement!;
        if (!texts.currentNode.textContent?.trim() || !isShown(part)) continue;
        if (part.closest(".mini-board, .mini-pile, .mini-guesses, .theme-sample")) continue;
        const size = parseFloat(getComputedStyle(part).fontSize);
        if (size < 12) report(`text of ${size}px`, part);
        // These are clipped on purpose, to whole lines.
        if (part.closest(".word-note .definition, .words-so-far")) continue;
        const range = document.createRange();
        range.selectNodeContents(texts.currentNode);
        const holders = ".button, .tool, .chip, .card-tile, .face, .day, .menu a, .panel, .card, .notice, .picked-well, dialog";
        const room = part.closest(holders)?.getBoundingClientRect();
        for (const line of range.getClientRects()) {
          if (!isAcross(line)) report("text off the side", part);
          if (room && (line.left < room.left - 1 || line.right > room.right + 1)) report("text spills", part);
          // A line's box is taller than its ink.
          const ink = size * 0.7;
          lines.push({ part, box: new DOMRect(line.x, line.y + (line.height - ink) / 2, line.width, ink) });
        }
      }
      for (const face of scope.querySelectorAll(".block-face")) {
        const { content, fontSize } = getComputedStyle(face, "::after");
        if (content !== "none" && parseFloat(fontSize) < 12) report(`value of ${fontSize}`, face.closest(".pile")!);
      }

      const targets = [...scope.querySelectorAll("a[href], button:not(.block), input, textarea")]
        .filter((part) => isShown(part))
        .map((part) => part.closest("label") ?? part);
      const boxed = (parts: Element[]) => parts.map((part) => ({ part, box: part.getBoundingClientRect() }));
      const parts = [...scope.querySelectorAll(".play > [class^=play-], .end-card > h2")].filter(isShown);
      for (const group of [lines, boxed(targets), boxed(parts)]) {
        group.forEach(({ part, box }, index) => {
          for (const { part: other, box: next } of group.slice(index + 1)) {
            const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
            const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
            if (across > 1 && down > 1 && part !== other && layerOf(part) === layerOf(other)) report("overlaps", part);
          }
        });
      }
      for (const { part, box } of lines) {
        if (box.top < safe.top && !part.closest(".end-card, dialog")) report("text above the top", part);
      }

      const hasEndCard = document.querySelector(".end-card") !== null;
      for (const target of targets) {
        const isInSentence = target.matches("p a") && target.closest("p")!.textContent !== target.textContent;
        const { width, height } = target.getBoundingClientRect();
        if (!isInSentence && Math.min(width, height) < 43.9) report(`target of ${width | 0} × ${height | 0}`, target);
        if (hasEndCard && !layerOf(target) && !target.closest("dialog")) continue;
        target.scrollIntoView({ block: "center" });
        const [box] = target.getClientRects();
        if (!isAcross(box) || box.top < safe.top - 0.5 || box.bottom > safe.bottom + 0.5) report("not clear", target);
        const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        if (!target.contains(hit) && !hit?.closest(".notice")) report("out of reach", target);
      }
      for (const box of document.querySelectorAll("dialog, .end-card")) box.scrollTop = 0;
      scrollTo(0, 0);
      for (const part of document.querySelectorAll("dialog[open], .notice, .end-card, [data-board]")) {
        const box = part.getBoundingClientRect();
        const isLow = box.bottom > safe.bottom + 0.5 && part.matches("dialog, .notice");
        if (!isAcross(box) || box.top < safe.top - 0.5 || isLow) report("not clear", part);
      }
      return [...faults];
    },
    { ...NO_INSETS, ...insets },
  );
}
