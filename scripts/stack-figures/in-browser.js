// Runs the wasm build of stack-figures, whose folder is the argument, in a blank page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../lib/chromium.js";

const folder = process.argv[2];
const glue = readFileSync(join(folder, "stack-figures.js"), "utf8");
const base64 = readFileSync(join(folder, "stack-figures_bg.wasm")).toString("base64");
const wasm = `Uint8Array.from(atob("${base64}"), (byte) => byte.charCodeAt(0))`;
const lists = ["assets/words/dictionary.bin", "assets/words/difference-2.bin"];
const dictionary = Buffer.concat(lists.map((path) => readFileSync(path)));
console.log(
  `Dictionary on the wire: ${brotliCompressSync(dictionary).length} bytes with Brotli,`,
  `${gzipSync(dictionary).length} with gzip`,
);

const browser = await chromium.launch(launchOptions);
try {
  for (const rate of [1, 4]) {
    console.log(`\nChromium ${browser.version()}, ${rate === 1 ? "at full speed" : `CPU slowed ${rate} times`}`);
    const page = await browser.newPage();
    page.on("console", (message) => console.log(message.text()));
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await page.evaluate(`${glue}; wasm_bindgen({ module_or_path: ${wasm} }).then(() => {})`);
    await page.close();
  }
} finally {
  await browser.close();
}
