import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const GREEN = "#0e4d40";
/** `scale` is the drawing's share of the picture. A maskable icon may be cut down to a circle of 80%. */
const PICTURES = [
  { name: "icon-192.png", width: 192, height: 192 },
  { name: "icon-512.png", width: 512, height: 512 },
  { name: "icon-maskable.png", width: 512, height: 512, scale: 0.62, ground: GREEN },
  { name: "icon-apple.png", width: 180, height: 180, scale: 0.72, ground: GREEN },
  { name: "preview.jpg", width: 1200, height: 630, ground: GREEN, source: "assets/pictures/preview.svg" },
];

const browser = await chromium.launch(launchOptions);
for (const { name, width, height, scale = 1, ground, source = "public/icon.svg" } of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>
    body { margin: 0; background: ${ground ?? "none"} }
    svg { display: block; width: 100vw; height: 100vh; scale: ${scale} }
  </style>${readFileSync(source, "utf8")}`);
  await page.screenshot({
    path: `public/${name}`,
    omitBackground: !ground,
    quality: name.endsWith(".jpg") ? 88 : undefined,
  });
}
await browser.close();
