import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
export const THEMES = ["zellige", "tenmoku", "majolica", "raku"];

/** By default axe passes over lone letters and text beside pseudo-elements, and so over every tile. */
export function axeOn(page: Page): AxeBuilder {
  const checks = { "color-contrast": { options: { ignoreLength: true, ignorePseudo: true } } };
  return new AxeBuilder({ page }).setLegacyMode().options({ checks } as object);
}

export async function findings(look: string, axe: AxeBuilder): Promise<string[]> {
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, any, none }) => `${look}: ${id} at ${target}: ${[...any, ...none][0]?.message ?? ""}`)
  );
}

/** For a scene in the middle of a longer test: every rule, then the colours of each theme. It stores no setting. */
export async function expectAccessible(page: Page, scene: string): Promise<void> {
  const paint = (theme: string) => page.locator("html").evaluate((root, id) => (root.dataset.theme = id), theme);
  const found = await findings(THEMES[0], axeOn(page).withTags(TAGS));
  for (const theme of THEMES.slice(1)) {
    await paint(theme);
    found.push(...(await findings(theme, axeOn(page).withRules(COLOUR_RULES))));
  }
  await paint(THEMES[0]);
  expect.soft(found, scene).toEqual([]);
}
