// A made-up language: English, with each message in brackets and 40% longer. What is outside brackets is in no catalogue.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { po } from "gettext-parser";
import { keyOfMessage } from "./languages.ts";
import { ROOT } from "./program.ts";
import { stored } from "./stored.ts";
import { setWording } from "./wording.ts";

const PLACEHOLDER = /\{\w+\}/g;
const GROWTH = 0.4;
const wordsOf = (message: string) => message.replace(PLACEHOLDER, "");

/** The padding lengthens the last word in proportion, and the rest of it can wrap as words do. */
function stretch(message: string): string {
  const words = wordsOf(message);
  if (!/\p{L}/u.test(words)) return message;
  const added = Math.max(0, Math.round(words.length * GROWTH) - "[]".length);
  const joined = Math.min(added, Math.round(/\S*$/.exec(words)![0].length * GROWTH));
  const loose = " ~~~~~".repeat(added).slice(0, added - joined).trimEnd();
  return `[${message}${"~".repeat(joined)}${loose}]`;
}

/** Any language's file has all the English. */
function englishMessages() {
  const { translations } = po.parse(readFileSync(join(ROOT, "assets/locales/es.po")));
  const messages = Object.values(translations).flatMap((context) => Object.values(context));
  return messages
    .filter(({ msgid }) => msgid)
    .map(({ msgid, msgid_plural, msgctxt }) => ({ key: keyOfMessage(msgid, msgctxt), forms: msgid_plural ? [msgid, msgid_plural] : [msgid] }));
}

/** Serves it in place of Spanish, to a player of English words. The messages in `without` are left out. */
export async function stretchMessages(page: Page, without: string[] = []): Promise<void> {
  const messages = englishMessages().filter(({ forms }) => !without.includes(forms[0]));
  const json = messages.sort((one, other) => one.key - other.key).map(({ key, forms }) => [key, forms.map(stretch)]);
  await page.route("**/static/catalogue-es-*", (route) => route.fulfill({ json }));
  await page.addInitScript(
    ([[key, value]]) => location.protocol === "about:" || localStorage.getItem(key) || localStorage.setItem(key, value),
    Object.entries(stored("settings", { language: "es", words: "en" })),
  );
  setWording(page, stretch);
}

/** Each stretched message as a pattern that captures its values, with the most exact first. */
function patterns(): RegExp[] {
  const forms = englishMessages().flatMap(({ forms }) => forms);
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return forms
    .sort((one, other) => wordsOf(other).length - wordsOf(one).length)
    .filter((form) => stretch(form) !== form)
    .map((form) => new RegExp(`^${stretch(form).split(PLACEHOLDER).map(literal).join("(.*)")}$`, "is"));
}

let known: RegExp[] | undefined;

/** A text without its messages, but with the values that were put into them. */
function withoutMessages(text: string): string {
  const rest = text.replace(/\[[^[\]]*\]/g, (message) => {
    const pattern = (known ??= patterns()).find((pattern) => pattern.test(message));
    return ` ${pattern?.exec(message)!.slice(1).join(" ") ?? message.slice(1, -1)} `;
  });
  return rest === text ? text : withoutMessages(rest);
}

/** The page's texts, seen or heard, that have a word from no message. `exempt` is what a language leaves as it is. */
export async function englishOn(page: Page, exempt: RegExp): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const texts = [document.title];
    for (const part of document.body.querySelectorAll("*")) {
      if (part.closest("script, style, noscript, template, [hidden]")) continue;
      // An answer's label spells the answer.
      const answer = part.matches(".answer") ? part.textContent : "";
      for (const name of ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext", "title", "alt", "placeholder"]) {
        texts.push(part.getAttribute(name)?.replace(answer, "") ?? "");
      }
      // Tiles, played words, codes, definitions, and each language's name for itself.
      if (part.closest(".face, .block, .mini-board, .fitted-word, .top-word, .words-so-far, .code, .definition, body [lang]")) continue;
      const own = [...part.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
      texts.push(own.map(({ textContent }) => textContent).join(" "));
    }
    return texts;
  });
  // A word in capitals is one that is played.
  return [...new Set(texts)].filter((text) => /\p{L}\p{Ll}/u.test(withoutMessages(text).replace(exempt, "")));
}
