import { computed, type ReadonlySignal } from "@preact/signals";
import type { Day } from "../core/day.ts";
import { type LocalProgress, PROGRESS_KEY } from "../core/progress/local-progress.ts";
import { readLocalProgress } from "../core/progress/reading.ts";
import { type Statistics, statisticsOf } from "../core/progress/statistics.ts";
import type { Store } from "./environment.ts";
import { type Followed, follow } from "./stored.ts";

export const followProgress = (store: Store): Followed<LocalProgress> =>
  follow(store, PROGRESS_KEY, (stored) => readLocalProgress(stored).value);

/** The figures of every device together, live. This reads all progress, so load it only when it is shown. */
export function followStatistics(store: Store, today: ReadonlySignal<Day>): Followed<Statistics> {
  const { value: local, stop } = followProgress(store);
  return { value: computed(() => local.value && statisticsOf(local.value.progress, today.value)), stop };
}
