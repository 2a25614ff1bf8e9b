import { type ReadonlySignal, signal } from "@preact/signals";
import { DEFAULT_SETTINGS } from "../core/settings.ts";
import { pageWorld } from "../platform/world.ts";
import type { Language, Services, Solver } from "../state/services.ts";
import type { Store } from "../state/world.ts";
import type { Keeping } from "./save-slot.ts";

/** An element is silent, has the default settings and keeps no progress. All of it ends with `lifetime`. */
export const widgetServices = (
  keeping: Keeping,
  language: ReadonlySignal<Language>,
  startSolver: (lifetime: AbortSignal) => Solver,
  lifetime: AbortSignal,
): Services => ({
  // Only a stored slot reads the store.
  ...pageWorld(keeping.store as Store, keeping.cache, lifetime),
  ...keeping,
  language,
  solver: startSolver(lifetime),
  profile: { settings: signal(DEFAULT_SETTINGS) },
  sound() {},
  finish() {},
});
