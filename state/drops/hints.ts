import { dropsRules } from "../../core/drops/game.ts";
import type { Hint } from "../../core/drops/hint.ts";
import { movesOf } from "../../core/record.ts";
import type { Services } from "../services.ts";
import type { DropsController } from "./controller.ts";

/** The last hinted way through each controller's level, from its first click. */
const hinted = new WeakMap<DropsController, { id: string; line: readonly number[] }>();

/** The next click, which marks the game as assisted. Undefined if the board changed during the search. */
export async function askHint(
  controller: DropsController,
  { solver, time }: Services,
): Promise<Hint | undefined> {
  const kept = controller.record.peek();
  const game = controller.state.peek();
  if (!kept || !game) return undefined;
  const clicks = movesOf(dropsRules, kept.log).map(({ cell }) => cell);
  const last = hinted.get(controller);
  const known = [last?.id === kept.id ? last.line : undefined, kept.setup.payable, kept.setup.solution]
    .find((line) => line && clicks.every((cell, place) => line[place] === cell))
    ?.slice(clicks.length);
  const hint = await solver.run("dropsHint", { game, known });
  const now = controller.record.peek();
  if (!hint || now?.id !== kept.id || now.log !== kept.log) return undefined;
  hinted.set(controller, { id: kept.id, line: [...clicks, ...hint.solution] });
  controller.assist("hint");
  if (now.setup.hintedOn !== time.today()) controller.amend({ hintedOn: time.today() });
  return hint;
}
