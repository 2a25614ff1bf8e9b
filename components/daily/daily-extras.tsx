import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Day } from "../../core/day.ts";
import { DEFINITIONS } from "../../core/definitions.ts";
import { dailyResultText } from "../../locales/daily-result.ts";
import "../controls/cards.css";
import { ownCollection } from "../../core/friends/own-collection.ts";
import { keyOf } from "../../core/friends/results.ts";
import { dayTable } from "../../core/friends/table.ts";
import { formatSlot } from "../../core/slot.ts";
import { updateCollection } from "../../state/collections.ts";
import { useApp, useServices } from "../context.ts";
import { nameOf } from "../friends/table-text.ts";
import type { ModeBarProps } from "../game/views.ts";
import { MOST_RIVALS, Race } from "../share/race.tsx";
import { pendingChallenge } from "../share/shared-daily.ts";
import { useStatistics } from "../use-statistics.ts";
import { useDailyResults } from "./use-results.ts";

type DailyProps = Required<Pick<ModeBarProps, "session">> & { readonly day: Day };

/** A win reaches progress a moment after its save reaches another page. */
const COUNTING_MS = 5000;

/** A won daily that progress does not know of was won before a reset, here or elsewhere. It begins again. */
function RestartIfReset({ session, day }: DailyProps): null {
  const services = useServices();
  const { profile } = useApp();
  const { game } = session.slot;
  const dailies = useStatistics()?.dailies[game];
  const isToday = day === profile.today.value;
  const isStale = dailies && !dailies.has(day) && !(isToday && profile.isDailyDone(game));
  useEffect(() => {
    if (!isStale) return;
    const { startedAt = 0 } = session.record.peek() ?? {};
    const isRecent = services.time.now() - startedAt - session.clock.read() < COUNTING_MS;
    return services.time.after(isRecent ? COUNTING_MS : 0, () => {
      session.newGame();
      updateCollection(services, ownCollection, ({ v, results: { [keyOf(game, day)]: _, ...results } }) => ({
        v,
        results,
      })).catch(() => {});
    });
  }, [isStale, session, services, game, day]);
  return null;
}

/** What a daily's bar does after the first paint: the race, a mark once it is not placed, and a sender's result to beat. */
export function DailyExtras({ session, day }: DailyProps): VNode | false {
  const language = useServices().language.value;
  const today = useApp().profile.today.value;
  const players = useDailyResults()?.players ?? [];
  const status = session.state.value?.status;
  const pending = pendingChallenge.value;

  // biome-ignore lint/correctness/useExhaustiveDependencies: `pending` is a signal's value, and changes
  useEffect(() => {
    if (!status || pending?.address !== formatSlot(session.slot)) return;
    pendingChallenge.value = undefined;
    session.amend(pending.challenge);
  }, [status, pending, session]);

  const friends = dayTable(players, session.slot.game, day)
    .flatMap(({ player, result: { pace } }) =>
      pace && !player.isSelf ? [{ name: nameOf(language, player), pace }] : [],
    )
    .slice(0, MOST_RIVALS);
  const [record, state] = [session.record.value, session.state.value];
  const isUnplaced =
    record && state && !DEFINITIONS[session.slot.game].daily?.scoreOf(record, state, 0).isPlaced;
  // Only of today's daily does the profile know a win at once, so an earlier one won on this screen is left alone.
  const wasPlayedHere = useRef(false);
  if (status && status !== "won") wasPlayedHere.current = true;
  return status === "won" ? (
    (day === today || !wasPlayedHere.current) && <RestartIfReset session={session} day={day} />
  ) : (
    <>
      <Race session={session} friends={friends} />
      <span class="badge unplaced" aria-live="polite">
        {isUnplaced && dailyResultText[language].unplaced}
      </span>
    </>
  );
}
