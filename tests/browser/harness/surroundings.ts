import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export interface Surroundings {
  /** The browser's language, such as `zh-CN`; `en-US` by default. */
  language?: string;
  /** The system's; light by default. */
  colorScheme?: "light" | "dark";
  /** Such as `Pacific/Kiritimati`. */
  timeZone?: string;
}

/** The path of a folder in `.output`. */
export function builtExtension(name: string): string {
  const folder = fileURLToPath(new URL(`../../../.output/${name}`, import.meta.url));
  if (!existsSync(folder)) throw new Error(`${folder} is missing. Run \`npm run build\` first.`);
  return folder;
}

/** Asks again until there is an answer. */
export async function eventually<T>(
  awaited: string,
  look: () => T | undefined | false | Promise<T | undefined | false>,
  timeoutMs = 30_000,
): Promise<T> {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited ${timeoutMs / 1000} s for ${awaited}.`);
}
