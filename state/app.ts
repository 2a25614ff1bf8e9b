import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { formatDay } from "../core/date.ts";
import { DAY_MS, type Day } from "../core/day.ts";
import { SAVE_PREFIX, type Save } from "../core/save.ts";
import { isObject } from "../core/shape.ts";
import type { PageEnvironment } from "./environment.ts";
import type { Profile } from "./profile.ts";

export type Surface = "popup" | "newtab" | "tab";

/** What the app knows of a game's slots. */
export interface Slots {
  readonly name: string;
  /** The slot of a first visit. */
  readonly home: string;
  /** The slots behind the Play door. */
  readonly play: RegExp;
  /** Its other slots, the daily ones apart. */
  readonly other?: RegExp;
}

export interface Visit {
  readonly slot: string;
  /** Asks for a new game there, rather than the saved one. */
  readonly isFresh?: boolean;
}

/** An open dialog: its name in the list of panels, and what it is about. */
export interface Panel {
  readonly name: string;
  readonly subject?: unknown;
}

export interface App {
  readonly surface: Surface;
  readonly profile: Profile;
  /** The address of a tab that shows the same app; add a hash to it. */
  readonly tabPage: string;
  readonly visit: ReadonlySignal<Visit>;
  readonly dialog: Signal<Panel | undefined>;
  /** Whether this device's new tabs hide the games. */
  readonly quiet: ReadonlySignal<boolean>;
  /** The slot behind a game's Play door. */
  playSlot(game: string): string;
  /** Turns to a slot, or to a game's last one. Returns false for an address that names neither. */
  go(address: string, isFresh?: boolean): boolean;
  setQuiet(quiet: boolean): void;
}

/** This device's own choices, which are not synced. `last` maps "", "mines" and "mines/play" to slots. */
interface Device {
  readonly v: 1;
  readonly quiet?: boolean;
  readonly last: Readonly<Record<string, string>>;
}

const KEY = "device";
const isDevice = (value: unknown): value is Device =>
  isObject(value) && value.v === 1 && isObject(value.last);

/** The day whose daily a slot holds, if it is a daily's. */
export function dailyDayOf(slot: string): Day | undefined {
  const [, mode, date] = slot.split("/");
  return mode === "daily" ? Date.parse(date) / DAY_MS : undefined;
}

export function createApp(
  env: PageEnvironment & { profile: Profile },
  games: readonly Slots[],
  surface: Surface,
  address: string,
  tabPage: string,
): App {
  const { cache, store, time } = env;
  const cached = cache.get(KEY);
  const device = signal<Device>(isDevice(cached) ? cached : { v: 1, last: {} });
  const dialog = signal<Panel>();
  /** False until the store is known to hold nothing that a write would destroy. */
  let mayWrite = isDevice(cached);

  const gameOf = (slot: string): Slots | undefined => games.find(({ name }) => slot.split("/")[0] === name);
  const dailySlot = (game: string): string => `${game}/daily/${formatDay(time.today())}`;
  const remembered = (key: string): string => String(device.peek().last[key] ?? "");

  function playSlot(name: string): string {
    const { play, home } = gameOf(name) as Slots;
    const last = remembered(`${name}/play`);
    return play.test(last) ? last : home;
  }

  /** An earlier day's daily is come back to only while it is under way. One never begun gives way to today's. */
  function resumed(game: string, slot: string): string {
    const isPast = (dailyDayOf(slot) ?? Infinity) < time.today();
    const { record, rev = 0 } = ((isPast && cache.get(SAVE_PREFIX + slot)) || {}) as Partial<Save>;
    if (!record) return slot;
    if (!record.log) return dailySlot(game);
    // A loss that was undone stays counted as lost, however the game goes on.
    const mayGoOn =
      record.counted === "lost" && `${record.assists}`.includes("undo") && time.now() - rev < DAY_MS;
    return record.counted && !mayGoOn ? playSlot(game) : slot;
  }

  function resolve(wanted: string): string | undefined {
    const game = gameOf(wanted);
    if (!game) return undefined;
    const { name, play, other } = game;
    if (wanted === name) {
      const last = remembered(name) !== name && resolve(remembered(name));
      return last ? resumed(name, last) : playSlot(name);
    }
    if (wanted === `${name}/daily`) return dailySlot(name);
    // Tomorrow is allowed, for the player who began it before flying west over the date line.
    const date = /^\w+\/daily\/(\d{4}-\d\d-\d\d)$/.exec(wanted)?.[1];
    const isDaily =
      date !== undefined && date <= formatDay(time.today() + 1) && !Number.isNaN(Date.parse(date));
    return isDaily || play.test(wanted) || other?.test(wanted) ? wanted : undefined;
  }

  const opening = (): string =>
    resolve(address) ??
    resolve(address.split("/")[0]) ??
    resolve(remembered("").split("/")[0]) ??
    games[0].home;
  const visit = signal<Visit>({ slot: opening() });
  const firstVisit = visit.peek();

  function keep(changes: Partial<Device>): void {
    const next = { ...device.peek(), ...changes };
    if (JSON.stringify(next) === JSON.stringify(device.peek())) return;
    device.value = next;
    if (!mayWrite) return;
    cache.set(KEY, next);
    store.write({ [KEY]: next }).catch(() => env.notify("unsaved"));
  }

  function remember(slot: string): void {
    const { name, play } = gameOf(slot) as Slots;
    const last = { ...device.peek().last, "": slot, [name]: slot };
    keep({ last: play.test(slot) ? { ...last, [`${name}/play`]: slot } : last });
  }

  store.watch((key, value) => {
    if (key === KEY && isDevice(value)) device.value = value;
  });
  const read = mayWrite
    ? Promise.resolve()
    : store.read([KEY]).then(({ [KEY]: stored }) => {
        mayWrite = !(isObject(stored) && Number(stored.v) > 1);
        if (!isDevice(stored)) return;
        device.value = stored;
        cache.set(KEY, stored);
        if (visit.peek() === firstVisit) visit.value = { slot: opening() };
      });
  read.then(
    () => address && remember(visit.peek().slot),
    () => env.notify("unsaved"),
  );

  return {
    surface,
    tabPage,
    profile: env.profile,
    visit,
    dialog,
    quiet: computed(() => device.value.quiet === true),
    playSlot,
    go(wanted, isFresh) {
      const slot = resolve(wanted);
      if (!slot) return false;
      if (isFresh || slot !== visit.peek().slot) visit.value = { slot, isFresh };
      remember(slot);
      return true;
    },
    setQuiet: (quiet) => keep({ quiet }),
  };
}
