// The tests name controls in English. On a page in another language, the helpers look for the translation.

import type { Locator, Page } from "@playwright/test";

const WORDINGS = new WeakMap<Page, (english: string) => string>();

export function setWording(page: Page, wording: (english: string) => string): void {
  WORDINGS.set(page, wording);
}

/** A whole message, as the page has it. */
export function said(scope: Page | Locator, english: string): string {
  return WORDINGS.get("page" in scope ? scope.page() : scope)?.(english) ?? english;
}
