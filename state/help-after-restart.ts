import type { Assist } from "../core/assists.ts";
import type { GameTypes } from "../core/game.ts";
import type { SavedGame } from "../core/save.ts";
import type { Slot } from "../core/slot.ts";

/** The replaced game, once help is taken in the new one. On the same board it is help for both, should it return. */
export function withHelp<Setup extends GameTypes["setup"]>(
  replaced: SavedGame<Setup>,
  slot: Slot,
  setup: Setup,
  kind: Assist,
): SavedGame<Setup> {
  const { record } = replaced;
  // Only a mode of play deals other boards.
  const isSameBoard = slot.kind !== "play" || JSON.stringify(setup) === JSON.stringify(record.setup);
  if (!isSameBoard || kind === "seen") return replaced;
  const assists = [...new Set([...record.assists, kind])];
  const isCounted = kind === "hint" && setup.daily !== undefined;
  const hints = isCounted ? [...new Set([...(record.hints ?? []), record.log.length])] : record.hints;
  return { ...replaced, record: { ...record, assists, hints } };
}
