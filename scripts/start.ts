import { spawn } from "node:child_process";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import webExt from "web-ext";
import {
  type DesktopBrowser,
  findDesktopBrowser,
  hasDisplay,
  keepFirefoxStorage,
  keptProfile,
} from "./desktop-browser.ts";
import { chromiumId, editions } from "./editions.ts";
import { runTool } from "./node-tools.ts";
import { serveFolder } from "./static-server.ts";

/** Page storage belongs to an origin, so the same port brings the same saved games. */
const sitePort = 4310;

interface Launch {
  webExtOptions: Record<string, unknown>;
  /** With these, a second start of the browser hands the games' address to the running one. Firefox will not. */
  showGames?: string[];
}

function chromeLaunch({ path, args }: DesktopBrowser, profile: string): Launch {
  const id = chromiumId(editions.full.key);
  return {
    webExtOptions: {
      target: ["chromium"],
      chromiumBinary: path,
      chromiumProfile: profile,
      chromiumPref: { "extensions.pinned_extensions": [id] },
      args: [...args, "--hide-crash-restore-bubble"],
    },
    showGames: [...args, `--user-data-dir=${profile}`, `chrome-extension://${id}/play.html`],
  };
}

/** Nothing outside a running Firefox can open an extension's page in it, so this copy opens its own. */
function firefoxBuildThatShowsGames(): string {
  const folder = resolve(".output/firefox-mv3-start");
  rmSync(folder, { recursive: true, force: true });
  cpSync(".output/firefox-mv3", folder, { recursive: true });
  appendFileSync(
    resolve(folder, "background.js"),
    '\nbrowser.runtime.onInstalled.addListener(() => browser.tabs.update({ url: "/play.html" }));\n',
  );
  return folder;
}

function firefoxLaunch({ path }: DesktopBrowser, profile: string): Launch {
  return {
    webExtOptions: {
      target: ["firefox-desktop"],
      sourceDir: firefoxBuildThatShowsGames(),
      firefox: path,
      firefoxProfile: profile,
      pref: keepFirefoxStorage,
    },
  };
}

/** When Chromium quits as it starts, web-ext's pipe to it throws outside any promise. */
function runWebExt(options: Record<string, unknown>): Promise<void> {
  return new Promise((started, failed) => {
    process.once("uncaughtException", failed);
    webExt.cmd.run(options).then(() => {
      process.off("uncaughtException", failed);
      started();
    }, failed);
  });
}

async function openBrowser(browser: DesktopBrowser): Promise<void> {
  const { target, path } = browser;
  runTool("tsx", ["scripts/build.ts", target], { quiet: true });
  const profile = keptProfile(target);
  const { webExtOptions, showGames } = (target === "chrome" ? chromeLaunch : firefoxLaunch)(browser, profile);
  await runWebExt({
    sourceDir: resolve(`.output/${target}-mv3`),
    artifactsDir: resolve(".output"),
    keepProfileChanges: true,
    noReload: true,
    noInput: true,
    ...webExtOptions,
  });
  // web-ext would open a start page before it has loaded the extension.
  if (showGames) spawn(path, showGames, { stdio: "ignore" }).unref();
  console.log(`
Dropsweeper is loaded in ${path}.
Click the drop in the toolbar, press Alt+Shift+M, or open a new tab.
Your games are kept in ${profile}. Close the browser to stop.`);
}

async function serveSite(): Promise<void> {
  runTool("tsx", ["scripts/build.ts", "chrome", "firefox", "site"], { quiet: true });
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
