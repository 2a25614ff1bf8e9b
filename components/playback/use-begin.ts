import type { GameTypes, Rules } from "../../core/game.ts";
import type { Slot } from "../../core/slot.ts";
import { beginIn, type GivenGame } from "../../state/practice.ts";
import { useApp, useServices } from "../context.ts";

/** Gives a way to begin a game in a slot, and to leave the dialog for it. */
export function useBegin(): <K extends GameTypes>(
  rules: Rules<K>,
  slot: Slot,
  given: GivenGame<K>,
) => Promise<void> {
  const services = useServices();
  const app = useApp();
  return async (rules, slot, given) => {
    await beginIn(services, rules, slot, given);
    app.go(slot);
    app.dialog.value = undefined;
  };
}
