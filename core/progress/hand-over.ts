import { DAY_MS } from "../day.ts";
import { DEFINITIONS, definitionOf } from "../definitions.ts";
import { stateOf } from "../record.ts";
import { isFromNewerVersion, isSave, type Save } from "../save.ts";
import { parseSlot } from "../slot.ts";
import { digest, isSame } from "./digest.ts";
import { claimsOf, type Ledger, type Shelf } from "./ledger.ts";
import { type ByName, filterByName, joinByName } from "./progress.ts";

const OFFERED_FOR_MS = 30 * DAY_MS;
const REMEMBERED = 100;

export interface Offer {
  readonly slot: string;
  readonly device: string;
  readonly deviceName: string;
  readonly save: Save;
  /** Whether taking it would lose moves that were made here. */
  readonly replaces: boolean;
  /** A declined game is no longer pressed on the player, but can still be had. */
  readonly isDeclined: boolean;
}

const runOf = ({ record }: Save): { seed: string; level: number } | undefined =>
  definitionOf(record.game)?.runOf?.(record.setup);

/** Only play modes are handed over: a daily, a puzzle or a shared board can be had anywhere. */
export function isTravellingSlot(address: string): boolean {
  const slot = parseSlot(address);
  return slot?.kind === "play" && DEFINITIONS[slot.game].canHandOver(slot.mode);
}

/** The save, if it is a sound one of the slot's game and that is under way. A run is so between levels too. */
export function unfinished(slot: string, value: unknown): Save | undefined {
  const game = parseSlot(slot)?.game;
  const rules = game && DEFINITIONS[game].rules;
  if (!rules || !isSave(rules, value)) return undefined;
  const { status } = stateOf(rules, value.record);
  const level = runOf(value)?.level ?? 0;
  const isUnderWay =
    status === "playing" || (status === "won" && level > 0) || (status === "ready" && level > 1);
  return isUnderWay ? value : undefined;
}

function fitsSlot(address: string, { record }: Save): boolean {
  const slot = parseSlot(address);
  return slot?.kind === "play" && DEFINITIONS[slot.game].fitsMode(slot.mode, record.setup);
}

function travellers(saves: ByName<unknown>, now: number): [string, Save][] {
  return Object.entries(saves).flatMap(([slot, value]): [string, Save][] => {
    const save = isTravellingSlot(slot) && unfinished(slot, value);
    return save && fitsSlot(slot, save) && now - save.rev < OFFERED_FOR_MS ? [[slot, save]] : [];
  });
}

/** Whether `later` is the same game or run as `earlier`, and has got at least as far by the same moves. */
function continues(later: Save, earlier: Save): boolean {
  if (later.record.id === earlier.record.id) return later.record.log.startsWith(earlier.record.log);
  const [run, before] = [runOf(later), runOf(earlier)];
  return !!run && !!before && run.seed === before.seed && run.level > before.level;
}

const remember = (old: readonly string[], latest: readonly string[]): string[] =>
  [...new Set([...latest, ...old])].slice(0, REMEMBERED);

/** Puts this device's unfinished games on its shelf. */
export function shelve(ledger: Ledger, saves: ByName<unknown>, now: number): Ledger {
  const games = travellers(saves, now);
  const before: Shelf = ledger.shelves[ledger.device] ?? { at: 0, saves: {} };
  const shelf = { at: Math.max(now, before.at + 1), saves: Object.fromEntries(games) };
  if (isSame(shelf.saves, before.saves)) return ledger;
  const shelves = { ...ledger.shelves, [ledger.device]: shelf };
  return markTravelling({ ...ledger, shelves }, Object.values(shelf.saves));
}

/** Keeps the latest shelf of each other device that is still in use. */
export function receiveShelves(ledger: Ledger, shelves: ByName<Shelf>, now: number): Ledger {
  const others = filterByName(shelves, (_, device) => device !== ledger.device);
  const latest = joinByName(ledger.shelves, others, (known, heard) => (heard.at > known.at ? heard : known));
  const isInUse = ({ at }: Shelf, device: string): boolean =>
    device === ledger.device || (now - at < OFFERED_FOR_MS && !ledger.progress.resets[device]);
  return { ...ledger, shelves: filterByName(latest, isInUse) };
}

/** A game that was taken is offered again once it has moved on there. One that was declined never is. */
const takenMark = ({ record }: Save): string => `${digest(record.id)}/${record.log.length}`;
const declinedMark = (save: Save): string => digest(runOf(save)?.seed ?? save.record.id);

/** A run that stands between levels has been counted, and still goes on. */
function hasEnded({ progress, journal }: Ledger, { record }: Save): boolean {
  const id = digest(record.id);
  return !record.counted && [...claimsOf(progress), ...journal].some(([game]) => game === id);
}

export const takenGames = ({ answered }: Ledger): Set<string> =>
  new Set(answered.map((mark) => mark.split("/")[0]));

/** The ids of the games that are under way here, and that another device has counted. */
export function endedElsewhere(ledger: Ledger): string[] {
  return Object.entries(ledger.shelves[ledger.device]?.saves ?? {}).flatMap(([slot, value]) => {
    const save = unfinished(slot, value);
    return save && hasEnded(ledger, save) ? save.record.id : [];
  });
}

/** The newest game for each slot that is worth offering, newest first. `here` is what the slots hold. */
export function offersIn(ledger: Ledger, here: ByName<unknown>, now: number): Offer[] {
  const offers = Object.entries(ledger.shelves)
    .filter(([device]) => device !== ledger.device)
    .flatMap(([device, { saves }]) =>
      travellers(saves, now).flatMap(([slot, save]): Offer[] => {
        const own = unfinished(slot, here[slot]);
        const isSpent = ledger.answered.includes(takenMark(save)) || hasEnded(ledger, save);
        if (isSpent || isFromNewerVersion(here[slot]) || (own && continues(own, save))) return [];
        const deviceName = ledger.progress.records[device]?.name ?? "";
        const isDeclined = ledger.answered.includes(declinedMark(save));
        return [{ slot, device, deviceName, save, isDeclined, replaces: !!own && !continues(save, own) }];
      }),
    )
    .sort((one, other) => other.save.rev - one.save.rev);
  return offers.filter((offer) => offer === offers.find(({ slot }) => slot === offer.slot));
}

/** From now on, the result of any of these games may be counted on another device too. */
const markTravelling = (ledger: Ledger, saves: readonly Save[]): Ledger => ({
  ...ledger,
  travelling: remember(
    ledger.travelling,
    saves.map(({ record }) => digest(record.id)),
  ),
});

export const answer = (ledger: Ledger, save: Save, isTaken: boolean): Ledger => ({
  ...(isTaken ? markTravelling(ledger, [save]) : ledger),
  answered: remember(ledger.answered, [isTaken ? takenMark(save) : declinedMark(save)]),
});

/** The games of a backup that can go into their slots without displacing anything, and have not been there. */
export function restorable(ledger: Ledger, games: ByName<unknown>, here: ByName<unknown>): [string, Save][] {
  return Object.entries(games).flatMap(([slot, value]): [string, Save][] => {
    const save = unfinished(slot, value);
    if (!save || hasEnded(ledger, save) || ledger.answered.includes(takenMark(save))) return [];
    const own = here[slot];
    const isFree = isTravellingSlot(slot)
      ? fitsSlot(slot, save) && !unfinished(slot, own) && !isFromNewerVersion(own)
      : own === undefined;
    return isFree ? [[slot, save]] : [];
  });
}
