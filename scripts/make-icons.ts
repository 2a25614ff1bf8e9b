import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { requireProgram } from "./system-packages.ts";

/** `margin` is a share of the side. Chrome's store wants one, and a phone crops a maskable icon. */
const pictures = [
  { name: "16", side: 16 },
  { name: "32", side: 32 },
  { name: "48", side: 48 },
  { name: "96", side: 96 },
  { name: "128", side: 128, margin: 0.0625 },
  { name: "192", side: 192 },
  { name: "512", side: 512 },
  { name: "maskable", side: 512, margin: 0.19, background: "#0b1e2f" },
];

const svg = readFileSync("public/icon.svg", "utf8");
const browser = await chromium.launch({ executablePath: requireProgram("chromium") });
const page = await browser.newPage();
for (const { name, side, margin = 0, background = "none" } of pictures) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<body style="margin: ${side * margin}px; background: ${background}; display: grid">${svg}`,
  );
  await page.screenshot({ path: `public/icon/${name}.png`, omitBackground: true });
}
await browser.close();
