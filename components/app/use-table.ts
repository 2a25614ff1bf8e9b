import { useLayoutEffect, useState } from "preact/hooks";
import type { Kit } from "../../core/game.ts";
import type { Table } from "../../state/table.ts";
import { useShell } from "./context.ts";

/** Keeps a slot's table for as long as its screen is shown, and deals anew when the visit asks for that. */
export function useTable<T extends Pick<Table<Kit>, "slot" | "turn" | "loaded" | "newGame" | "dispose">>(
  create: () => T,
): T {
  const [table] = useState(create);
  const shell = useShell();
  const visit = shell.visit.value;
  useLayoutEffect(() => table.dispose, [table]);
  useLayoutEffect(() => {
    if (visit.isFresh) void table.loaded.then(table.newGame);
  }, [table, visit]);
  // The next page opens on the game last played, on whichever page that was.
  useLayoutEffect(() => table.turn.subscribe((turn) => turn && shell.go(table.slot)), [table, shell]);
  return table;
}
