import type { GameTypes, Rules } from "../../core/game.ts";
import { beginIn, type Opening } from "../../state/practice.ts";
import { useApp, useServices } from "../context.ts";

/** Gives a way to begin a game in a slot, and to leave the dialog for it. */
export function useBegin(): <K extends GameTypes>(
  rules: Rules<K>,
  slot: string,
  opening: Opening<K>,
) => Promise<void> {
  const services = useServices();
  const app = useApp();
  return async (rules, slot, opening) => {
    await beginIn(services, rules, slot, opening);
    app.go(slot);
    app.dialog.value = undefined;
  };
}
