// The built sheet, read for what Safari 16.4, Chrome 111 or Firefox 128 would drop.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { DIST } from "./support/program.ts";

/** The rules that every browser must understand: those outside `@supports`, without their pictures. */
function rules(): { selector: string; body: string }[] {
  const [, sheet] = /<style>(.*?)<\/style>/s.exec(readFileSync(join(DIST, "index.html"), "utf8"))!;
  const common = sheet.replace(/url\("[^"]*"\)/g, "url()").replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
  return [...common.matchAll(/([^{}]*)\{([^{}]*)\}/g)].map(([, selector, body]) => ({ selector, body }));
}

const TOO_NEW = {
  "a text-decoration of several parts": /text-decoration:[^;]* /,
  "alternative text in content": /content:[^;]*["')] ?\//,
  "nesting": /&/,
  "light-dark()": /light-dark\(/,
  "relative colours": /\(from /,
  "round(), mod() or pow()": /\b(round|mod|pow)\(/,
  "subgrid": /subgrid/,
  "safe alignment": /:safe /,
};

test("the sheet uses nothing that is too new", () => {
  expect(rules().length).toBeGreaterThan(300);
  for (const [feature, pattern] of Object.entries(TOO_NEW)) {
    expect.soft(rules().filter(({ selector, body }) => pattern.test(`${selector}{${body}`)), feature).toEqual([]);
  }
});

test("what needs a prefix has one", () => {
  for (const property of ["mask", "mask-image", "user-select", "backdrop-filter"]) {
    const users = rules().filter(({ body }) => `;${body}`.includes(`;${property}:`));
    expect.soft(users.filter(({ body }) => !body.includes(`-webkit-${property}:`)), property).toEqual([]);
  }
});

test("a backdrop, which inherits nothing, is given each custom property that it reads", () => {
  const backdrops = rules().filter(({ selector }) => selector.includes("::backdrop"));
  const bodies = backdrops.map(({ body }) => body).join(";");
  expect(bodies).toContain("background:");
  for (const [, name] of bodies.matchAll(/var\((--[\w-]+)/g)) expect(bodies).toContain(`${name}:`);
});
