import { formatSlot } from "../../core/slot.ts";
import type { App } from "../../state/app.ts";

/** Marks the history entry below the one that was added for a dialog. */
const BELOW_DIALOG = "below-dialog";
let hasEntry = false;
let isListening = false;

/**
 * Lets the browser's Back close the dialog that has just opened, by adding an entry to the history.
 * A dialog closed in another way leaves the entry for the next one, since a `history.back()` of ours could cancel
 * a navigation of the player's. Back then passes over it.
 */
export function closeDialogOnBack(app: App): void {
  if (!hasEntry) {
    history.replaceState(BELOW_DIALOG, "");
    history.pushState(null, "");
    hasEntry = true;
  }
  if (isListening) return;
  isListening = true;
  addEventListener("popstate", ({ state }) => {
    const wasOpen = app.dialog.peek() !== undefined;
    hasEntry = false;
    if (state !== BELOW_DIALOG) return;
    // The entry's address may name a game that the player has left since.
    history.replaceState(null, "", location.hash ? `#${formatSlot(app.visit.peek().slot)}` : undefined);
    app.dialog.value = undefined;
    if (!wasOpen) history.back();
  });
}
