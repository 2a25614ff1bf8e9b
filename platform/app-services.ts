import { computed, effect } from "@preact/signals";
import type { Cache, PageEnvironment, Store } from "../state/environment.ts";
import { finishGame } from "../state/finish.ts";
import { createProfile, type Profile } from "../state/profile.ts";
import type { Services } from "../state/services.ts";
import { languageOf, pageEnvironment } from "./page-environment.ts";
import { createSolver } from "./solver.ts";

/** What the whole app runs on. `applyOutbox` is for a page with no background script. */
export function appServices(
  store: Store,
  cache: Cache,
  applyOutbox?: (env: PageEnvironment) => void,
): Services & { profile: Profile } {
  const env = pageEnvironment(store, cache);
  const profile = createProfile(env, applyOutbox && (() => applyOutbox(env)));
  const solver = createSolver();
  effect(() => {
    if (!env.visible.value) solver.release();
  });
  return {
    ...env,
    profile,
    solver,
    keyTarget: document,
    language: computed(() => {
      const { language } = profile.settings.value;
      return language === "auto" ? languageOf(navigator.language) : language;
    }),
    sound(cue, step) {
      if (profile.settings.peek().sound) void import("./sound.ts").then(({ playCue }) => playCue(cue, step));
    },
    finish: (result, record) => finishGame(env, profile, result, record),
  };
}
