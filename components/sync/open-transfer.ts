import type { App } from "../../state/app.ts";

/** A backup or a transfer code that is pasted or dropped on any page goes to the import preview. */
export function takeTransfer({ bytes, text }: { bytes: Uint8Array; text: string }, { dialog }: App): boolean {
  const isOurs = /DROPSWEEPER\d+[:：](?!\d\d)|app\W+dropsweeper/.test(text.replace(/[\s>]/g, ""));
  if (isOurs) dialog.value = { name: "sync-import", bytes };
  return isOurs;
}
