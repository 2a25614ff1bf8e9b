import { computed, effect } from "@preact/signals";
import { keepGame } from "../state/history-entry.ts";
import { createProfile, type Profile } from "../state/profile.ts";
import type { Services } from "../state/services.ts";
import type { Cache, Store, World } from "../state/world.ts";
import { createSolver } from "./solver.ts";
import { languageOf, pageWorld } from "./world.ts";

/** What the whole app runs on. `keepLedger` is for a page with no background script. */
export function appServices(
  store: Store,
  cache: Cache,
  keepLedger?: (world: World) => void,
): Services & { profile: Profile } {
  const world = pageWorld(store, cache);
  const profile = createProfile(world, keepLedger && (() => keepLedger(world)));
  const solver = createSolver();
  effect(() => {
    if (!world.visible.value) solver.rest();
  });
  return {
    ...world,
    profile,
    solver,
    language: computed(() => {
      const { language } = profile.settings.value;
      return language === "auto" ? languageOf(navigator.language) : language;
    }),
    sound(cue, step) {
      if (profile.settings.peek().sound) void import("./sound.ts").then(({ playCue }) => playCue(cue, step));
    },
    finish(result, record) {
      if (result.mode === "imported") return;
      profile.report(result);
      keepGame(world, result, record);
    },
  };
}
