import { useLayoutEffect } from "preact/hooks";
import { type Playback, SPEEDS } from "../../state/replay.ts";
import { type Mark, seekMark } from "./marks.tsx";

/** Hears the replay's keys anywhere in its dialog, apart from those that the focused control uses itself. */
export function usePlayerKeys(playback: Playback, marks: readonly Mark[]): void {
  useLayoutEffect(() => {
    const { step, speed, seek } = playback;
    const moments = marks.filter(({ kind }) => kind !== "wasted");
    const hurry = (by: number): void => {
      speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
    };
    const actions: Record<string, (() => void) | undefined> = {
      " ": playback.toggle,
      ArrowLeft: () => seek(step.peek() - 1),
      ArrowRight: () => seek(step.peek() + 1),
      Home: () => seek(0),
      End: () => seek(Infinity),
      PageUp: () => seekMark(playback, moments, -1),
      PageDown: () => seekMark(playback, moments),
      "-": () => hurry(-1),
      "+": () => hurry(1),
      "=": () => hurry(1),
    };
    const hear = (event: KeyboardEvent): void => {
      const act = actions[event.key];
      const isTaken = (event.target as Element).closest(
        event.key === " " ? "button, select, summary" : "select",
      );
      if (!act || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    // A board with the focus takes the arrows, which is wanted only by someone who went there to read it.
    const giveKeysBack = ({ target, pointerType }: PointerEvent): void => {
      if (pointerType === "touch") return;
      const dialog = (target as Element).closest("[role=grid]")?.closest("dialog");
      dialog?.querySelector<HTMLElement>("[type=range]")?.focus({ preventScroll: true });
    };
    const listening = new AbortController();
    document.addEventListener("keydown", hear, { signal: listening.signal });
    document.addEventListener("pointerup", giveKeysBack, { signal: listening.signal });
    return () => listening.abort();
  }, [playback, marks]);
}
