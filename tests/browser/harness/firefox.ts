import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, launch, type Page } from "puppeteer-core";
import { keepFirefoxStorage } from "../../../scripts/desktop-browser.ts";
import { requireProgram } from "../../../scripts/system-packages.ts";
import { closeAtEnd, temporaryFolder } from "./leftovers.ts";
import { builtExtension, eventually, type Surroundings } from "./surroundings.ts";

export interface FirefoxOptions extends Surroundings {
  /** The folder of an unpacked extension; `.output/firefox-mv3` by default. */
  extension?: string;
  /** A profile folder; by default a fresh one. */
  profile?: string;
  prefs?: Record<string, unknown>;
  /** For a test's own https server. */
  acceptInsecureCerts?: boolean;
}

export interface FirefoxExtension {
  browser: Browser;
  profile: string;
  url(path: string): string;
  /** Opens a page of the extension in a tab, such as `play.html#mines/expert` or `newtab.html`. */
  open(path?: string): Promise<Page>;
  /** Quits, and starts again on the same profile. */
  restart(changes?: FirefoxOptions): Promise<FirefoxExtension>;
  close(): Promise<void>;
}

/** Firefox gives each install a random origin unless a pref pins it. */
const uuid = "d509b5ee-0000-4000-8000-000000000010";

const quietPrefs = {
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  // Only loopback resolves, so nothing that a test does can leave this machine.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

/** Firefox without the extension, for the site and the elements. */
export async function launchFirefox(options: FirefoxOptions = {}): Promise<Browser> {
  const { language = "en-US", colorScheme = "light", timeZone, profile = temporaryFolder(), prefs } = options;
  const browser = await launch({
    browser: "firefox",
    executablePath: requireProgram("firefox"),
    userDataDir: profile,
    defaultViewport: null,
    acceptInsecureCerts: options.acceptInsecureCerts,
    timeout: 90_000,
    args: ["--remote-allow-system-access", "--width=1366", "--height=900"],
    env: { ...process.env, ...(timeZone && { TZ: timeZone }) },
    extraPrefsFirefox: {
      ...quietPrefs,
      "intl.accept_languages": language,
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
      "ui.systemUsesDarkTheme": colorScheme === "dark" ? 1 : 0,
      ...prefs,
    },
  });
  closeAtEnd(() => browser.close());
  return browser;
}

/** Firefox with the built extension. It reports no console messages from an extension's pages. */
export async function launchFirefoxExtension(options: FirefoxOptions = {}): Promise<FirefoxExtension> {
  const { extension = builtExtension("firefox-mv3"), profile = temporaryFolder() } = options;
  const manifest = JSON.parse(readFileSync(join(extension, "manifest.json"), "utf8"));
  const browser = await launchFirefox({
    ...options,
    profile,
    prefs: {
      ...keepFirefoxStorage,
      "extensions.webextensions.uuids": JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: uuid,
      }),
      ...options.prefs,
    },
  });
  await browser.installExtension(extension);
  const url = (path: string): string => `moz-extension://${uuid}/${path}`;

  async function open(path = "play.html"): Promise<Page> {
    const page = await browser.newPage();
    // Firefox never reports that an extension's page has loaded, so the page itself is asked.
    await page.goto(url(path), { timeout: 200 }).catch(() => {});
    await eventually(path, () =>
      page
        .evaluate("location.protocol === 'moz-extension:' && document.readyState === 'complete'")
        .catch(() => false),
    );
    return page;
  }

  return {
    browser,
    profile,
    url,
    open,
    async restart(changes) {
      await browser.close();
      return launchFirefoxExtension({ ...options, profile, ...changes });
    },
    close: () => browser.close(),
  };
}
