import type { Kit, Rules } from "../../core/game.ts";
import { beginIn, type Opening } from "../../state/practice.ts";
import { useShell } from "../app/context.ts";
import { useHost } from "../context.ts";

/** Gives a way to begin a game in a slot, and to leave the dialog for it. */
export function useBegin(): <K extends Kit>(
  rules: Rules<K>,
  slot: string,
  opening: Opening<K>,
) => Promise<void> {
  const host = useHost();
  const shell = useShell();
  return async (rules, slot, opening) => {
    await beginIn(host, rules, slot, opening);
    shell.go(slot);
    shell.panel.value = undefined;
  };
}
