import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";

/** Loads the part if need be, and then uses it. With no argument it only loads. */
export type WithPart<Part> = (use?: (part: Part) => void) => void;

/**
 * A part of a game that the first board does without. `load` fetches it and returns a function that makes it,
 * which is called once for each `owner`. Gives the part once it is there, and a way to use it before that.
 */
export function useLater<Part extends object>(
  owner: object,
  load: () => Promise<() => Part & { dispose?(): void }>,
): [Part | undefined, WithPart<Part>] {
  // biome-ignore lint/correctness/useExhaustiveDependencies: one part to an owner
  const { part, withPart, dispose } = useMemo(() => {
    const part = signal<Part & { dispose?(): void }>();
    let isGone = false;
    const withPart: WithPart<Part> = (use) => {
      const loaded = part.peek();
      if (loaded) return use?.(loaded);
      load().then(
        (create) => {
          if (isGone) return;
          part.value ??= create();
          withPart(use);
        },
        // A closing page aborts the fetch. On any other, the next use tries again.
        () => {},
      );
    };
    function dispose(): void {
      isGone = true;
      part.peek()?.dispose?.();
    }
    return { part, withPart, dispose };
  }, [owner]);
  useLayoutEffect(() => dispose, [dispose]);
  return [part.value, withPart];
}
