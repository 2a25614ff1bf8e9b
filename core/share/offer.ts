import type { DropsSetup } from "../drops/game.ts";
import { dropsRules } from "../drops/game.ts";
import { minesRules } from "../mines/game.ts";
import { layoutOf, type MinesSetup } from "../mines/setup.ts";
import { entriesOf, type GameRecord, stateOf } from "../record.ts";
import type { SharedBoard } from "./code.ts";

/** The cell that the sender began from. On a board with no marked start, that is their first safe click. */
function startOf(setup: MinesSetup, log: string): number | undefined {
  const start = setup.start ?? entriesOf(minesRules, log).find(({ kind }) => kind === "open")?.cell;
  return start === undefined || layoutOf(setup).cells[start] ? undefined : start;
}

/** A game's board as it began, with its result if it was won. Undefined until the board is dealt. */
export function offerOf(record: GameRecord, timeMs: number): SharedBoard | undefined {
  const toBeatAssisted = record.assists.length > 0;
  if (record.game === "drops") {
    const played = record as GameRecord<DropsSetup>;
    const { width, height, rules, water } = played.setup;
    const { status, clicks } = stateOf(dropsRules, played);
    const toBeat = status === "won" ? clicks : undefined;
    return { game: "drops", setup: { width, height, rules, water, toBeat, toBeatAssisted } };
  }
  const played = record as GameRecord<MinesSetup>;
  const { setup, log } = played;
  if (!setup.layout) return undefined;
  const toBeat = stateOf(minesRules, played).status === "won" ? timeMs : undefined;
  return { game: "mines", setup: { ...setup, start: startOf(setup, log), toBeat, toBeatAssisted } };
}
