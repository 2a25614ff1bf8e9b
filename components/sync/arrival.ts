import type { Shell } from "../app/context.ts";

/** A backup or a transfer code that is pasted or dropped on any page goes to the import preview. */
export function takeTransfer(
  { bytes, text }: { bytes: Uint8Array; text: string },
  { panel }: Shell,
): boolean {
  const isOurs = /DROPSWEEPER\d+:|app\W+dropsweeper/.test(text.replace(/[\s>]/g, ""));
  if (isOurs) panel.value = { name: "sync-import", subject: bytes };
  return isOurs;
}
