import { computed, type ReadonlySignal } from "@preact/signals";
import type { Day } from "../core/day.ts";
import { LEDGER, type Ledger } from "../core/progress/ledger.ts";
import { readLedger } from "../core/progress/reading.ts";
import { type Statistics, statisticsOf } from "../core/progress/statistics.ts";
import type { Store } from "./environment.ts";
import { type Followed, follow } from "./stored.ts";

export const followLedger = (store: Store): Followed<Ledger> =>
  follow(store, LEDGER, (stored) => readLedger(stored).value);

/** The figures of every device together, live. This reads all progress, so load it only when it is shown. */
export function followStatistics(store: Store, today: ReadonlySignal<Day>): Followed<Statistics> {
  const { value: ledger, stop } = followLedger(store);
  return { value: computed(() => ledger.value && statisticsOf(ledger.value.progress, today.value)), stop };
}
