// What a language's screens should say. It is read from the built catalogue, so a translation can be corrected freely.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { type BotGame, botGames, DIST, newestRules } from "./program.ts";
import { setWording } from "./wording.ts";
import { builtFile } from "./worker.ts";

/** Each language but English, and the locale of a phone that has it. */
export const LOCALES = { es: "es-MX", fr: "fr-FR", de: "de-AT", pt: "pt-BR" };
export type Language = keyof typeof LOCALES;
export const LANGUAGES = Object.keys(LOCALES) as Language[];

/** A message's key in a built catalogue, as src/locale/key.rs makes it. */
export function keyOfMessage(english: string, context?: string): number {
  const bytes = Buffer.from(context ? `${context}\u0004${english}` : english);
  return bytes.reduce((hash, byte) => (Math.imul(hash, 65_599) + byte) >>> 0, 0) >>> 4;
}

export type Translate = (english: string, values?: Record<string, string | number>, context?: string) => string;

export function translator(lang: Language): Translate {
  const file = join(DIST, builtFile(new RegExp(`^catalogue-${lang}-\\w+\\.json$`)));
  const messages = new Map<number, string[]>(JSON.parse(readFileSync(file, "utf8")));
  return (english, values = {}, context) => {
    const forms = messages.get(keyOfMessage(english, context));
    if (!forms) throw new Error(`The ${lang} catalogue has no "${english}"`);
    const form = values.count === undefined || values.count === 1 ? forms[0] : forms.at(-1)!;
    return form.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  };
}

/** From now on the helpers expect the page to be in this language. */
export function readIn(page: Page, lang: Language): Translate {
  const translate = translator(lang);
  setWording(page, translate);
  return translate;
}

/** The first Word Daily from `day` that the planner wins and that `fits`, with its answer's true spelling. */
export function findDaily(lang: Language, day: number, fits: (spelled: string, game: BotGame) => boolean) {
  const words = readFileSync(join(DIST, builtFile(new RegExp(`^words-${lang}-\\w+\\.txt$`))), "utf8").split("\n");
  const { compare } = new Intl.Collator(lang, { sensitivity: "base" });
  for (let first = day; first < day + words.length; first += 10) {
    for (const game of botGames("word-daily", "planner", first, 10, newestRules("word-daily"), lang)) {
      const answer = game.answer!;
      const spelled = words.find((word) => word.toLowerCase() === answer) ?? words.find((word) => compare(word, answer) === 0)!;
      if (game.status === "won" && fits(spelled, game)) return { game: { ...game, mode: "word-daily" }, day: Number(game.seed), spelled };
    }
  }
  throw new Error(`No Daily in ${lang} fits`);
}

/** The files of a language that the page or its service worker asks for from now on, such as "words-es". */
export function watchLanguageFiles(page: Page): () => string[] {
  const files = new Set<string>();
  page.context().on("request", (request) => {
    const name = /\/static\/((catalogue|words)-\w+)-/.exec(request.url())?.[1];
    if (name) files.add(name);
  });
  return () => [...files].sort();
}
