const BROWSERS = { Firefox: /Firefox/, Edge: /Edg\w*\//, Opera: /OPR\//, Chrome: /Chrom/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** "Firefox · Windows": a first name for this device that reads the same in any language. */
export const deviceName = (): string =>
  [BROWSERS, SYSTEMS]
    .flatMap((kinds) => Object.entries(kinds).find(([, mark]) => mark.test(navigator.userAgent))?.[0] ?? [])
    .join(" · ");
