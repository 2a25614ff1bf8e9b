import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { findProgram, isRoot } from "./system-packages.ts";

export interface DesktopBrowser {
  /** The build that it loads. */
  target: "chrome" | "firefox";
  path: string;
  args: string[];
}

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ["darwin", "win32"].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** A browser for a person to play in. `wish` is "chrome" or "firefox"; by default either will do. */
export function findDesktopBrowser(wish?: string): DesktopBrowser | undefined {
  const chrome = wish === "firefox" ? undefined : (findProgram("chromium") ?? findProgram("chrome"));
  // Chromium refuses to start its sandbox as root.
  if (chrome) return { target: "chrome", path: chrome, args: isRoot() ? ["--no-sandbox"] : [] };
  const firefox = wish === "chrome" ? undefined : findProgram("firefox");
  return firefox ? { target: "firefox", path: firefox, args: [] } : undefined;
}

/** A profile folder that stays between runs. */
export function keptProfile(name: string): string {
  const folder = resolve(".profile", name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Quitting Firefox uninstalls a temporary add-on, which would take its storage along. */
export const keepFirefoxStorage = {
  "extensions.webextensions.keepStorageOnUninstall": true,
  "extensions.webextensions.keepUuidOnUninstall": true,
};
