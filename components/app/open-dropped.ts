import { MAX_BYTES } from "../../core/mines/files/fault.ts";
import { decodeText } from "../../core/text.ts";
import type { App } from "../../state/app.ts";
import { takeCode } from "../share/receive.ts";
import { takeTransfer } from "../sync/arrival.ts";

/** What the player picked, dropped or pasted. */
export interface Arrival {
  /** Empty for pasted text. */
  readonly name: string;
  readonly isFile: boolean;
  readonly bytes: Uint8Array;
  readonly text: string;
}

/** What the "open" panel is given: an arrival that nothing else took, or why it was not read. */
export type Offered = Arrival | { readonly name: string; readonly fault: "tooLarge" | "unreadable" };

/** Looks at the content, and returns true once it has taken it. */
type Taker = (arrival: Arrival, app: App) => boolean | Promise<boolean>;

const TAKERS: readonly Taker[] = [takeTransfer, takeCode];

async function read(given: File | string): Promise<Offered> {
  const isFile = typeof given !== "string";
  const name = isFile ? given.name : "";
  const blob = isFile ? given : new Blob([given]);
  if (blob.size > MAX_BYTES) return { name, fault: "tooLarge" };
  try {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    return { name, isFile, bytes, text: isFile ? decodeText(bytes) : given };
  } catch {
    return { name, fault: "unreadable" };
  }
}

/** What no taker knows goes to the Minesweeper readers, which also word the refusals. */
export async function openDropped(given: File | string, app: App): Promise<void> {
  const offered = await read(given);
  if ("bytes" in offered) {
    for (const take of TAKERS) if (await take(offered, app)) return;
  }
  app.dialog.value = { name: "open", subject: offered };
}
