import { type ReadonlySignal, signal } from "@preact/signals";
import { DEFAULT_SETTINGS } from "../core/settings.ts";
import { pageWorld } from "../platform/world.ts";
import type { Language, Services, Solver } from "../state/services.ts";
import type { Store } from "../state/world.ts";
import type { Keeping } from "./save-slot.ts";

/** Fetched when the player first shows interest, or a deal needs it. */
function lazySolver(lifetime: AbortSignal): Solver {
  let solver: Solver | undefined;
  async function load(): Promise<Solver> {
    const { guestSolver } = await import("./solver.ts");
    solver ??= guestSolver(lifetime);
    return solver;
  }
  return {
    warm: () =>
      load().then(
        (loaded) => loaded.warm(),
        () => {},
      ),
    run: async (...search) => (await load()).run(...search),
    rest: (all) => solver?.rest(all),
  };
}

/** An element is silent, has the default settings and keeps no progress. All of it ends with `lifetime`. */
export const widgetServices = (
  keeping: Keeping,
  language: ReadonlySignal<Language>,
  lifetime: AbortSignal,
): Services => ({
  // Only a stored slot reads the store.
  ...pageWorld(keeping.store as Store, keeping.cache, lifetime),
  ...keeping,
  language,
  solver: lazySolver(lifetime),
  profile: { settings: signal(DEFAULT_SETTINGS) },
  sound() {},
  finish() {},
});
