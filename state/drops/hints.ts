import { dropsRules } from "../../core/drops/game.ts";
import type { Hint } from "../../core/drops/hint.ts";
import { movesOf } from "../../core/record.ts";
import type { Solver } from "../services.ts";
import type { DropsTable } from "./table.ts";

/** The last hinted way through each table's level, from its first click. */
const hinted = new WeakMap<DropsTable, { id: string; line: readonly number[] }>();

/** The next click, which marks the game as assisted. Undefined if the board changed during the search. */
export async function askHint(table: DropsTable, solver: Solver): Promise<Hint | undefined> {
  const kept = table.record.peek();
  const game = table.state.peek();
  if (!kept || !game) return undefined;
  const clicks = movesOf(dropsRules, kept.log).map(({ cell }) => cell);
  const last = hinted.get(table);
  const known = [last?.id === kept.id ? last.line : undefined, kept.setup.payable, kept.setup.solution]
    .find((line) => line && clicks.every((cell, place) => line[place] === cell))
    ?.slice(clicks.length);
  const hint = await solver.run("dropsHint", { game, known });
  const now = table.record.peek();
  if (!hint || now?.id !== kept.id || now.log !== kept.log) return undefined;
  hinted.set(table, { id: kept.id, line: [...clicks, ...hint.solution] });
  table.assist("hint");
  return hint;
}
