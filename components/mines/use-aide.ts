import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MinesController } from "../../state/mines/controller.ts";
import { useServices } from "../context.ts";
import type { CoachView } from "./coach/coach-view.tsx";

type Request = "hint" | "toggleOdds" | "readAround" | "readStatus" | "jump";

/** The coachView once it has loaded, and a way to ask it something that loads it first if need be. */
export function useAide(
  controller: MinesController,
  cursor: Signal<number>,
  say: (words: string) => void,
): [CoachView | undefined, (request?: Request) => void] {
  const services = useServices();
  const { coachView, ask, dispose } = useMemo(() => {
    const coachView = signal<CoachView>();
    let isGone = false;
    function ask(request?: Request): void {
      const loaded = coachView.peek();
      if (loaded) request && loaded[request]();
      else {
        import("./coach/coach-view.tsx").then(
          ({ createCoachView }) => {
            if (isGone) return;
            coachView.value ??= createCoachView(services, controller, cursor, say);
            ask(request);
          },
          // A closing page aborts the fetch. On any other, the next request tries again.
          () => {},
        );
      }
    }
    function dispose(): void {
      isGone = true;
      coachView.peek()?.dispose();
    }
    return { coachView, ask, dispose };
  }, [services, controller, cursor, say]);
  useLayoutEffect(() => dispose, [dispose]);
  return [coachView.value, ask];
}
