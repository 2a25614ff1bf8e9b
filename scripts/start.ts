import { resolve } from "node:path";
import webExt from "web-ext";
import {
  type DesktopBrowser,
  findDesktopBrowser,
  hasDisplay,
  keepFirefoxStorage,
  keptProfile,
} from "./desktop-browser.ts";
import { runTool } from "./node-tools.ts";
import { serveFolder } from "./static-server.ts";

/** Page storage belongs to an origin, so the same port brings the same saved games. */
const sitePort = 4310;

async function openBrowser({ target, path, args }: DesktopBrowser): Promise<void> {
  runTool("tsx", ["scripts/build.ts", target]);
  const profile = keptProfile(target);
  await webExt.cmd.run({
    sourceDir: resolve(`.output/${target}-mv3`),
    artifactsDir: resolve(".output"),
    keepProfileChanges: true,
    noReload: true,
    noInput: true,
    args,
    ...(target === "chrome"
      ? { target: ["chromium"], chromiumBinary: path, chromiumProfile: profile }
      : { target: ["firefox-desktop"], firefox: path, firefoxProfile: profile, pref: keepFirefoxStorage }),
  });
  console.log(`
Dropsweeper is loaded in ${path}.
Open a new tab, press Alt+Shift+M, or pick it from the toolbar's puzzle-piece menu.
Your games are kept in ${profile}. Close the browser to stop.`);
}

async function serveSite(): Promise<void> {
  runTool("tsx", ["scripts/build.ts", "chrome", "firefox", "site"]);
  const { url } = await serveFolder(".output/site", { port: sitePort }).catch(() => {
    console.log(`\nPort ${sitePort} is taken, so games saved at that address will not show.`);
    return serveFolder(".output/site");
  });
  console.log(`
Play at ${url} (Ctrl+C stops the server).

To load the extension by hand:
  Chrome or Edge: open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose
    ${resolve(".output/chrome-mv3")}
  Firefox: open about:debugging#/runtime/this-firefox, press "Load Temporary Add-on" and choose
    ${resolve(".output/firefox-mv3/manifest.json")}`);
}

/** Says why, if no browser could be opened. */
async function tryBrowser(wish?: string): Promise<string | undefined> {
  if (!hasDisplay()) return "There is no display";
  try {
    const browser = findDesktopBrowser(wish);
    if (!browser) return "No browser was found";
    await openBrowser(browser);
  } catch (error) {
    return `The browser did not start (${error instanceof Error ? error.message : error})`;
  }
}

const [wish] = process.argv.slice(2);
if (wish && !["chrome", "firefox", "site"].includes(wish)) {
  console.error(`Cannot start ${wish}. Choose from: chrome, firefox, site.`);
  process.exit(2);
}
const obstacle = wish === "site" ? "As you asked" : await tryBrowser(wish);
if (obstacle) {
  console.log(`${obstacle}: serving the games as an ordinary page.`);
  await serveSite();
}
