import type { VNode } from "preact";
import { searchText } from "../../locales/search.ts";
import type { Dealing } from "../../state/controller.ts";
import { useText } from "../context.ts";
import "./dealing.css";

/** The progress of a deal. It fades in late, so that a quick one never shows. */
export function DealingNote({ dealing, onCancel }: { dealing: Dealing; onCancel?(): void }): VNode {
  const text = useText(searchText);
  return (
    <div class="actions dealing">
      {text.dealing}
      <progress aria-label={text.dealing} value={dealing.progress.value} />
      {onCancel && (
        <button type="button" onClick={onCancel}>
          {text.cancel}
        </button>
      )}
    </div>
  );
}
