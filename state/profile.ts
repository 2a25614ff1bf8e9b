import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Day } from "../core/day.ts";
import type { Bests } from "../core/progress/bests.ts";
import type { NewFacts } from "../core/progress/effect.ts";
import { streakOn } from "../core/progress/streak.ts";
import {
  emptySummary,
  isEntry,
  isSummary,
  knownSettings,
  NOTICE,
  OUTBOX,
  type OutboxEntry,
  SUMMARY,
  withPendingEntry,
} from "../core/progress/summary.ts";
import type { GameRecord } from "../core/record.ts";
import type { GameResult } from "../core/result.ts";
import { DEFAULT_SETTINGS, type SettingName, type Settings } from "../core/settings.ts";
import type { PageEnvironment, Stop } from "./environment.ts";

/** The player's settings and totals, as much of them as the first paint needs. Its methods read signals. */
export interface Profile {
  readonly settings: ReadonlySignal<Settings>;
  readonly streak: ReadonlySignal<number>;
  readonly wins: ReadonlySignal<number>;
  /** Keeps `wins` and `streak` as they are until it is stopped, while a winning move is still being drawn. */
  holdTotals(): Stop;
  /** The date as of the last `refresh`. */
  readonly today: ReadonlySignal<Day>;
  /** The slots for which another device has an unfinished game. */
  readonly remoteSlots: ReadonlySignal<readonly string[]>;
  readonly bests: ReadonlySignal<Bests>;
  /** A personal best, by the name that its game gives it. */
  best(name: string): number | undefined;
  winStreak(preset: string): number;
  isDailyDone(game: string): boolean;
  set<Name extends SettingName>(name: Name, value: Settings[Name]): void;
  /** With its record, a board that was won before is known again. */
  report(result: GameResult, record?: GameRecord): void;
  /** Adds synced progress that is no game's result. The track "played" keeps the day streak. */
  addFacts(facts: NewFacts): void;
  /** Looks at the calendar again. A page that becomes visible does so by itself. */
  refresh(): void;
  stop: Stop;
}

/**
 * A page never writes progress, since a closing popup cannot finish a read and then a write. It posts entries
 * to an outbox for local progress, and shows local progress's summary with the waiting entries laid over it.
 * `onPosted` is for a page with no background script to hear the post.
 */
export function createProfile(env: PageEnvironment, onPosted?: () => void): Profile {
  const { store, cache, time } = env;
  const today = signal(time.today());
  const cached = cache.get(SUMMARY);
  let summary = isSummary(cached) ? cached : emptySummary(today.value);
  const shown = signal(summary);
  const held = signal<typeof summary>();
  const waiting = new Map<string, OutboxEntry>();
  const heard = new Set<string>();
  let loaded = false;
  let latest = 0;
  // Only a page that the player has just used keeps the cache, so that idle ones write nothing.
  let inUse = true;
  let isCacheBehind = false;

  function show(): void {
    shown.value = [...waiting]
      .sort(([, one], [, other]) => one.at - other.at)
      .reduce((sum, [key, entry]) => withPendingEntry(sum, key, entry), summary);
    if (inUse && JSON.stringify(shown.peek()) !== JSON.stringify(cache.get(SUMMARY))) {
      cache.set(SUMMARY, shown.peek());
    }
    isCacheBehind = !inUse;
    inUse &&= !loaded || waiting.size > 0;
  }

  function hear(key: string, value: unknown): boolean {
    if (key === SUMMARY) {
      if (isSummary(value)) summary = value;
      if (isSummary(value) && value.resetAt) env.notify("reset");
    } else if (key === NOTICE) {
      if (value && env.visible.peek()) {
        env.notify(value === "newer" ? value : "damaged");
        store.remove([NOTICE]).catch(() => {});
      }
    } else if (!key.startsWith(OUTBOX)) return false;
    else if (isEntry(value)) {
      waiting.set(key, value);
      latest = Math.max(latest, value.at);
    } else waiting.delete(key);
    return true;
  }

  function post(name: string, news?: Partial<OutboxEntry>): void {
    const key = OUTBOX + name;
    const entry = {
      v: 1,
      at: Math.max(time.now(), latest + 1),
      today: time.today(),
      zone: time.zone(),
      ...news,
    };
    store.write({ [key]: entry }).then(onPosted, () => env.notify("unsaved"));
    today.value = entry.today;
    inUse = true;
    hear(key, entry);
    show();
  }

  function refresh(): void {
    today.value = time.today();
    if (isCacheBehind) {
      inUse = true;
      show();
    }
    const hasTravelled = (summary.zone ?? time.zone()) !== time.zone() || today.peek() < summary.from;
    if (loaded && hasTravelled && !waiting.size) post(env.newId());
  }

  const stopWatching = store.watch((key, value) => {
    if (!hear(key, value)) return;
    if (!loaded) heard.add(key);
    show();
  });
  const stopLooking = effect(() => {
    if (env.visible.value) refresh();
  });
  store.read([SUMMARY, NOTICE, ...summary.folded.map(String)]).then(
    (stored) => {
      for (const key in stored) if (!heard.has(key)) hear(key, stored[key]);
      loaded = true;
      show();
      if (SUMMARY in stored && !isSummary(stored[SUMMARY])) post(env.newId());
      else if (waiting.size) onPosted?.();
      refresh();
    },
    // The cached figures stand until the store is heard from.
    () => {},
  );

  // Through text, so that a win does not redraw everything that reads a setting.
  const settingsText = computed(() =>
    JSON.stringify({ ...DEFAULT_SETTINGS, ...knownSettings(shown.value.settings) }),
  );
  const settings = computed((): Settings => JSON.parse(settingsText.value));
  return {
    settings,
    today,
    streak: computed(() => streakOn(held.value ?? shown.value, settings.value.restDays, today.value).current),
    wins: computed(() => (held.value ?? shown.value).wins),
    holdTotals() {
      held.value = shown.peek();
      return () => {
        held.value = undefined;
      };
    },
    remoteSlots: computed(() => shown.value.offers),
    bests: computed(() => shown.value.bests),
    best: (name) => shown.value.bests[name],
    winStreak: (preset) => shown.value.winStreaks[preset] ?? 0,
    isDailyDone: (game) => shown.value.dailies.includes(`${game}/${today.value}`),
    set: (name, value) => post(env.newId(), { settings: { [name]: value } }),
    report: (result, record) =>
      post(`${result.id}:${result.outcome}`, {
        result,
        setup: record?.setup,
        isSeen: record?.assists.includes("seen"),
      }),
    addFacts: (facts) => post(env.newId(), { facts }),
    refresh,
    stop() {
      stopWatching();
      stopLooking();
    },
  };
}
