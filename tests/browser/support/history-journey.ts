// One walk through the tab's history, for any browser that can be driven.

import { expect } from "@playwright/test";

export interface Tab {
  open(url: string): Promise<unknown>;
  back(): Promise<unknown>;
  forward(): Promise<unknown>;
  reload(): Promise<unknown>;
  /** A real click on the link or button with this text. */
  click(text: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
}

const HEADINGS = { "": "Wordkiln", how: "How to play", modes: "Modes", settings: "Settings", stats: "Stats" };

/** `site` is what a screen's name follows in the address bar. */
export async function walkHistory(tab: Tab, site: string): Promise<void> {
  const see = (expression: string, step: string) =>
    expect.poll(() => tab.evaluate(expression).catch(String), { message: step, timeout: 30_000 });
  async function after(step: string, action: Promise<unknown>, screen: keyof typeof HEADINGS, dialogs = 0) {
    await action;
    const state = `[location.href, document.querySelector("main h1")?.textContent, document.querySelectorAll("dialog").length]`;
    await see(state, step).toEqual([site + screen, HEADINGS[screen], dialogs]);
  }

  await after("a hash link", tab.open(`${site.replace(/#\/$/, "")}#/how`), "how");
  await after("a link", tab.click("Modes"), "modes");
  await after("the same link again", tab.click("Modes"), "modes");
  await after("Back", tab.back(), "how");
  await after("Forward", tab.forward(), "modes");
  await after("a link to where Forward came from", tab.click("How to play"), "how");
  await after("Back from that link", tab.back(), "modes");

  await after("a typed hash", tab.evaluate(`void (location.hash = "#/Stats.")`), "stats");
  await after("a link to where the hash was typed", tab.click("Modes"), "modes");
  await after("Back to the typed hash", tab.back(), "stats");
  await after("a reload", tab.reload(), "stats");
  await after("Back after a reload", tab.back(), "modes");

  await after("a link after a reload", tab.click("Settings"), "settings");
  await after("a dialog", tab.click("Erase data"), "settings", 1);
  await after("Back from a dialog", tab.back(), "settings");
  await after("Forward to where the dialog was", tab.forward(), "settings");
  await after("Back from its screen", tab.back(), "modes");

  await after("Forward to the dialog's screen", tab.forward(), "settings");
  await after("the dialog again", tab.click("Erase data"), "settings", 1);
  await after("Cancel", tab.click("Cancel"), "settings");
  await after("one Back after Cancel", tab.back(), "modes");

  await after("Play", tab.click("Play"), "");
  await tab.click("Play Word");
  await see(`location.href + " " + document.querySelectorAll("[data-board]").length`, "Play Word").toMatch(/play\?mode=word-daily&day=\d+ 1$/);
  await after("Back from a game that has named itself", tab.back(), "");
  await after("Back from Today", tab.back(), "modes");
}
