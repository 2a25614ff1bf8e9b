import { createServer } from "wxt";
import { findDesktopBrowser, hasDisplay, keepFirefoxStorage, keptProfile } from "./desktop-browser.ts";

const wish = process.argv[2];
const browser = hasDisplay() ? findDesktopBrowser(wish) : undefined;
const target = browser?.target ?? (wish === "firefox" ? "firefox" : "chrome");
const profile = keptProfile(`${target}-dev`);

const server = await createServer({
  browser: target,
  webExt: browser
    ? {
        binaries: { [target]: browser.path },
        chromiumArgs: browser.args,
        chromiumProfile: profile,
        firefoxProfile: profile,
        firefoxPref: keepFirefoxStorage,
        keepProfileChanges: true,
      }
    : { disabled: true },
});
await server.start();
