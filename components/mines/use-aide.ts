import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MinesTable } from "../../state/mines/table.ts";
import { useHost } from "../context.ts";
import type { Aide } from "./coach/aide.tsx";

type Request = "hint" | "toggleOdds" | "readAround" | "readStatus" | "jump";

/** The aide once it has loaded, and a way to ask it something that loads it first if need be. */
export function useAide(
  table: MinesTable,
  cursor: Signal<number>,
  say: (words: string) => void,
): [Aide | undefined, (request?: Request) => void] {
  const host = useHost();
  const { aide, ask, dispose } = useMemo(() => {
    const aide = signal<Aide>();
    let isGone = false;
    function ask(request?: Request): void {
      const loaded = aide.peek();
      if (loaded) request && loaded[request]();
      else {
        import("./coach/aide.tsx").then(
          ({ createAide }) => {
            if (isGone) return;
            aide.value ??= createAide(host, table, cursor, say);
            ask(request);
          },
          // A closing page aborts the fetch. On any other, the next request tries again.
          () => {},
        );
      }
    }
    function dispose(): void {
      isGone = true;
      aide.peek()?.dispose();
    }
    return { aide, ask, dispose };
  }, [host, table, cursor, say]);
  useLayoutEffect(() => dispose, [dispose]);
  return [aide.value, ask];
}
