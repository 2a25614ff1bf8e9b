import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { type ProgramName, programs } from "./programs.ts";

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findOnPath(command: string): string | undefined {
  const file = process.platform === "win32" ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isFile);
}

function playwrightsChromium(): string | undefined {
  const path = createRequire(import.meta.url)("playwright-core").chromium.executablePath();
  return isFile(path) ? path : undefined;
}

/** The program's path: from its environment variable, PATH or its usual places. Installs nothing. */
export function findProgram(name: ProgramName): string | undefined {
  const { setting, commands, places } = programs[name];
  const chosen = process.env[setting];
  if (chosen) {
    const path = isFile(chosen) ? chosen : findOnPath(chosen);
    if (!path) throw new Error(`${setting} is set to ${chosen}, but there is no such program.`);
    return path;
  }
  const found = commands.map(findOnPath).find(Boolean) ?? places.find(isFile);
  return found ?? (name === "chromium" ? playwrightsChromium() : undefined);
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

function apt(...command: string[]): void {
  execFileSync("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=300", ...command], {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

function instructions(name: ProgramName): string {
  const { setting, debianPackages, elsewhere } = programs[name];
  return [
    `${name} is needed, but was not found.`,
    `  On Debian: sudo apt-get install ${debianPackages.join(" ")}`,
    `  Elsewhere: ${elsewhere}`,
    `  If you have it already, set ${setting} to its path.`,
  ].join("\n");
}

/** The program's path. A missing one is installed when run as root with apt; otherwise this says how to. */
export function requireProgram(name: ProgramName): string {
  const found = findProgram(name);
  if (found) return found;
  if (isRoot() && findOnPath("apt-get")) {
    const { debianPackages } = programs[name];
    console.error(`${name} was not found. Installing Debian's ${debianPackages.join(" and ")}.`);
    apt("update");
    apt("install", "--yes", "--no-install-recommends", ...debianPackages);
    const installed = findProgram(name);
    if (installed) return installed;
  }
  throw new Error(instructions(name));
}
