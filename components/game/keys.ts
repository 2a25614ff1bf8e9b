import { useLayoutEffect, useRef } from "preact/hooks";
import { useServices } from "../context.ts";

/** Actions by `KeyboardEvent.key`, in lower case. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** Hears a game's keys wherever the focus is in its host, except in a field or a dialog. */
export function useKeys(keys: Keys): void {
  const { keyTarget: target } = useServices();
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const hear = (heard: Event): void => {
      const event = heard as KeyboardEvent;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
      if ((event.composedPath()[0] as Element).closest?.("input, select, textarea, dialog")) return;
      // On a layout with no Latin letters, or under an input method, the key's place stands in for its letter.
      const isLatin = event.key !== "Process" && event.key.charCodeAt(0) < 128;
      const act = latest.current[(isLatin ? event.key : event.code.replace("Key", "")).toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    };
    target.addEventListener("keydown", hear);
    return () => target.removeEventListener("keydown", hear);
  }, [target]);
}
