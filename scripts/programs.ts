import { join } from "node:path";

export interface Program {
  /** The environment variable that names its path. */
  setting: string;
  /** Its names on PATH, best first. */
  commands: string[];
  /** Where installers put it without adding it to PATH. */
  places: string[];
  debianPackages: string[];
  /** How to get it without apt. */
  elsewhere: string;
}

function onWindows(path: string): string[] {
  const { LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  return [LOCALAPPDATA, PROGRAMFILES, programFiles32].flatMap((folder) => (folder ? join(folder, path) : []));
}

/** The programs outside npm that the scripts, tests and benches use. */
export const programs = {
  // Branded Chrome has ignored --load-extension since version 137, so it cannot stand in for this.
  chromium: {
    setting: "CHROMIUM_PATH",
    commands: ["chromium", "chromium-browser"],
    places: [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      ...onWindows("Chromium/Application/chrome.exe"),
    ],
    debianPackages: ["chromium", "fonts-noto-cjk"],
    elsewhere: "run `npx playwright-core install chromium --no-shell`",
  },
  // For `npm start` alone, where web-ext loads the extension over the DevTools protocol.
  chrome: {
    setting: "CHROME_PATH",
    commands: ["google-chrome", "google-chrome-stable", "microsoft-edge"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
      ...onWindows("Google/Chrome/Application/chrome.exe"),
      ...onWindows("Microsoft/Edge/Application/msedge.exe"),
    ],
    debianPackages: ["chromium"],
    elsewhere: "get it from https://www.google.com/chrome/",
  },
  firefox: {
    setting: "FIREFOX_PATH",
    commands: ["firefox-esr", "firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox", ...onWindows("Mozilla Firefox/firefox.exe")],
    debianPackages: ["firefox-esr", "fonts-noto-cjk"],
    elsewhere: "get it from https://www.firefox.com",
  },
  rclone: {
    setting: "RCLONE_PATH",
    commands: ["rclone"],
    places: [],
    debianPackages: ["rclone"],
    elsewhere: "run `brew install rclone` or `winget install Rclone.Rclone`",
  },
  // apache2-bin has the server and its modules, but no service that would start with the machine.
  apache2: {
    setting: "APACHE_PATH",
    commands: ["apache2", "httpd"],
    places: ["/usr/sbin/apache2", "/usr/sbin/httpd"],
    debianPackages: ["apache2-bin"],
    elsewhere: "run `brew install httpd`, or see https://httpd.apache.org",
  },
  php: {
    setting: "PHP_PATH",
    commands: ["php"],
    places: [],
    debianPackages: ["php-cli"],
    elsewhere: "run `brew install php`, or see https://www.php.net",
  },
  // A library for PHP. Its path is that of its autoloader.
  "sabre-dav": {
    setting: "SABRE_DAV_PATH",
    commands: [],
    places: ["/usr/share/php/Sabre/autoload.php"],
    debianPackages: ["php-sabre-dav"],
    elsewhere: "run `composer require sabre/dav:^1.8`, whose vendor/autoload.php is the path to give",
  },
  openssl: {
    setting: "OPENSSL_PATH",
    commands: ["openssl"],
    places: [],
    debianPackages: ["openssl"],
    elsewhere: "run `brew install openssl` or `winget install ShiningLight.OpenSSL.Light`",
  },
  "webkit-driver": {
    setting: "WEBKIT_DRIVER_PATH",
    commands: ["WebKitWebDriver"],
    places: [],
    debianPackages: ["webkit2gtk-driver"],
    elsewhere: "install WebKitGTK's driver, which exists for Linux only",
  },
  xvfb: {
    setting: "XVFB_PATH",
    commands: ["Xvfb"],
    places: [],
    debianPackages: ["xvfb"],
    elsewhere: "install the X server's Xvfb, which WebKitGTK needs for a display",
  },
  "sgt-mines": {
    setting: "SGT_MINES_PATH",
    commands: ["sgt-mines"],
    places: ["/usr/games/sgt-mines"],
    debianPackages: ["sgt-puzzles"],
    elsewhere: "build `mines` from https://www.chiark.greenend.org.uk/~sgtatham/puzzles/",
  },
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof programs;
