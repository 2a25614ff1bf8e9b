import { DEFINITIONS } from "../../core/definitions.ts";
import { fold } from "../../core/progress/fold.ts";
import { answer, type Offer, offersIn, unfinished } from "../../core/progress/hand-over.ts";
import { LEDGER, type Ledger, SHELVES } from "../../core/progress/ledger.ts";
import { readLedger, readShelves } from "../../core/progress/reading.ts";
import { stateOf } from "../../core/record.ts";
import { resultOf } from "../../core/result-of.ts";
import { SAVE_PREFIX, type Save } from "../../core/save.ts";
import { isObject, isWhole } from "../../core/shape.ts";
import { parseSlot } from "../../core/slot.ts";
import type { PageEnvironment, Stop } from "../environment.ts";
import { readRivals, readSaves, updateLedger } from "../ledger.ts";

/** Tells of the games on offer, now and whenever they change. */
export function watchOffers({ store, time }: PageEnvironment, tell: (offers: Offer[]) => void): Stop {
  let latest = 0;
  async function look(): Promise<void> {
    const turn = ++latest;
    const stored = await store.read([LEDGER, SHELVES]);
    const ledger = { ...readLedger(stored[LEDGER]).value, shelves: readShelves(stored[SHELVES]) };
    const offers = offersIn(ledger, await readRivals(store, ledger), time.now());
    if (turn === latest) tell(offers);
  }
  // An offer that cannot be read is not made.
  look().catch(() => {});
  return store.watch((key) => {
    if (key === LEDGER || key === SHELVES) look().catch(() => {});
  });
}

/** Every page takes up a save of a higher revision, so this is all that it takes to put a game in a slot. */
export async function putSave(
  { store, cache, time, newId }: PageEnvironment,
  slot: string,
  save: Save,
  over: unknown,
): Promise<void> {
  const revs = [over, cache.get(SAVE_PREFIX + slot)].map((old) =>
    isObject(old) && isWhole(old.rev) ? old.rev + 1 : 0,
  );
  const next = { ...save, rev: Math.max(time.now(), ...revs), by: newId() };
  await store.write({ [SAVE_PREFIX + slot]: next });
  cache.set(SAVE_PREFIX + slot, next);
}

/** Giving up a game for another device's is abandoning it, as starting a new one would be. */
function abandon(
  ledger: Ledger,
  { time }: PageEnvironment,
  address: string,
  { record, elapsed }: Save,
): Ledger {
  const slot = parseSlot(address);
  if (!slot || record.counted || !record.log) return ledger;
  const { rules } = DEFINITIONS[slot.game];
  const state = stateOf(rules, record);
  const result = resultOf(rules, {
    slot,
    record,
    state,
    outcome: "abandoned",
    timeMs: elapsed,
    today: time.today(),
  });
  return fold(ledger, { v: 1, at: time.now(), today: time.today(), zone: time.zone(), result });
}

/** Takes the slot's offer as it stands now. With "ask", nothing has changed: a game here is in the way. */
export async function takeOffer(
  env: PageEnvironment,
  slot: string,
  mayReplace: boolean,
): Promise<"taken" | "ask" | "gone"> {
  let outcome: "taken" | "ask" | "gone" = "gone";
  await updateLedger(env, async (ledger) => {
    const here = await readSaves(env.store, [slot]);
    const offer = offersIn(ledger, here, env.time.now()).find((offered) => offered.slot === slot);
    if (!offer) return ledger;
    outcome = offer.replaces && !mayReplace ? "ask" : "taken";
    if (outcome === "ask") return ledger;
    await putSave(env, slot, offer.save, here[slot]);
    const own = offer.replaces && unfinished(slot, here[slot]);
    const isGivenUp = own && own.record.id !== offer.save.record.id;
    return answer(isGivenUp ? abandon(ledger, env, slot, own) : ledger, offer.save, true);
  });
  return outcome;
}

export const declineOffers = (env: PageEnvironment, offers: readonly Offer[]): Promise<unknown> =>
  updateLedger(env, (ledger) => offers.reduce((sum, { save }) => answer(sum, save, false), ledger));
