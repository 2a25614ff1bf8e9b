import type { VNode } from "preact";
import { gameText } from "../../locales/game.ts";
import { replayText } from "../../locales/replay.ts";
import { useText } from "../context.ts";
import "../game/dealing.css";
import type { Search } from "./use-search.ts";

/** How far a search has come, or that it failed. */
export function Searching({ search, label }: { search: Search; label: string }): VNode {
  const text = useText(replayText);
  const common = useText(gameText);
  return search.retry ? (
    <span class="searching">
      {text.failed}
      <button type="button" onClick={search.retry}>
        {common.tryAgain}
      </button>
    </span>
  ) : (
    <span class="searching dealing">
      {label}
      <progress aria-label={label} value={search.progress.value} />
    </span>
  );
}
