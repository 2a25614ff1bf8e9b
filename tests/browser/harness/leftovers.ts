import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const stillOpen = new Set<() => Promise<void>>();
const folders: string[] = [];

/** Returns a `close` that runs once: when it is called, or else at the end of the test file. */
export function closeAtEnd(close: () => Promise<void>): () => Promise<void> {
  async function closeOnce(): Promise<void> {
    if (stillOpen.delete(closeOnce)) await close();
  }
  stillOpen.add(closeOnce);
  return closeOnce;
}

/** An empty folder that is removed at the end of the test file. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dropsweeper-"));
  folders.push(folder);
  return folder;
}

export async function clearLeftovers(): Promise<void> {
  await Promise.allSettled([...stillOpen].map((close) => close()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
