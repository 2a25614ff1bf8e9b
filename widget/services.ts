import { type ReadonlySignal, signal } from "@preact/signals";
import { DEFAULT_SETTINGS } from "../core/settings.ts";
import { pageEnvironment } from "../platform/page-environment.ts";
import type { Store } from "../state/environment.ts";
import type { Language, Services, Solver } from "../state/services.ts";
import type { Keeping } from "./save-slot.ts";

/** An element is silent, has the default settings and keeps no progress. All of it ends with `lifetime`. */
export const widgetServices = (
  keeping: Keeping,
  language: ReadonlySignal<Language>,
  startSolver: (lifetime: AbortSignal) => Solver,
  lifetime: AbortSignal,
): Omit<Services, "keyTarget"> => ({
  // Only a stored slot reads the store.
  ...pageEnvironment(keeping.store as Store, keeping.cache, lifetime),
  ...keeping,
  language,
  solver: startSolver(lifetime),
  profile: { settings: signal(DEFAULT_SETTINGS) },
  sound() {},
  finish() {},
});
