import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatDay } from "../../core/date.ts";
import type { Day } from "../../core/day.ts";
import { appText } from "../../locales/app.ts";
import { dailyText } from "../../locales/daily.ts";
import { dailyDayOf } from "../../state/app.ts";
import { GAMES, type Game, gameAt } from "../app/games.ts";
import { useApp, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Segments } from "../controls/fields.tsx";
import { Stars } from "../drops/stars.tsx";
import { Icon, PLAY_ICON } from "../icon.tsx";
import { useStatistics } from "../stats/use-statistics.ts";
import "./calendar.css";
import { useDayNames } from "./dates.ts";
import { DailyMark } from "./marks.tsx";
import { Month } from "./month.tsx";
import { firstOfMonth, monthsOn } from "./months.ts";
import { PageButton } from "./page-button.tsx";

/** Behind the Daily door: today's two puzzles, and every earlier day's. */
export function Calendar(): VNode {
  const app = useApp();
  const text = useText(dailyText);
  const { games } = useText(appText);
  const name = useDayNames();
  const dailies = useStatistics()?.dailies;
  const today = app.profile.today.value;
  const { slot } = app.visit.value;
  const picked = useSignal(gameAt(slot).name);
  const wanted = useSignal(dailyDayOf(slot) ?? today);
  const cursor = Math.max(0, Math.min(wanted.value, today));
  const month = name(cursor, "monthOfYear");

  function play(game: Game["name"], day: Day): void {
    app.dialog.value = undefined;
    app.go(`${game}/daily/${formatDay(day)}`);
  }
  const moveTo = (day: Day): void => {
    wanted.value = day;
  };

  function offer({ name: game }: Game): VNode {
    const isDone = app.profile.isDailyDone(game);
    const stars = game === "drops" && dailies?.drops.get(today)?.stars;
    return (
      <button
        type="button"
        key={game}
        class={isDone ? undefined : "primary"}
        onClick={() => play(game, today)}
      >
        {isDone ? <DailyMark game={game} result={{ late: false }} /> : <Icon d={PLAY_ICON} />}
        <span>
          {games[game]}{" "}
          <small>
            {isDone ? text.doneToday : text.play} {stars && <Stars stars={stars} />}
          </small>
        </span>
      </button>
    );
  }

  return (
    <DialogPage title={text.title}>
      <div class="todays">{GAMES.map(offer)}</div>
      <div class="month-bar">
        <div>
          <PageButton
            to="earlier"
            label={text.earlier}
            isAtEnd={firstOfMonth(cursor) === 0}
            onClick={() => moveTo(monthsOn(cursor, -1))}
          />
          <strong aria-live="polite">{month}</strong>
          <PageButton
            to="later"
            label={text.later}
            isAtEnd={firstOfMonth(cursor) === firstOfMonth(today)}
            onClick={() => moveTo(monthsOn(cursor, 1))}
          />
        </div>
        <Segments
          label={text.pastGame}
          names={games}
          value={picked.value}
          onPick={(game) => {
            picked.value = game;
          }}
        />
      </div>
      <Month
        label={text.month(month, games[picked.value])}
        cursor={cursor}
        today={today}
        open={picked.value === gameAt(slot).name ? dailyDayOf(slot) : undefined}
        dailies={dailies}
        onMove={moveTo}
        onPick={(day) => play(picked.value, day)}
      />
      <p class="month-key" aria-hidden="true">
        {GAMES.map(({ name: game }) => (
          <span key={game}>
            <DailyMark game={game} result={{ late: false }} />
            {games[game]}
          </span>
        ))}
        <span>
          {GAMES.map(({ name: game }) => (
            <DailyMark key={game} game={game} result={{ late: true }} />
          ))}
          {text.key}
        </span>
      </p>
      <p class="aside late-note">{text.lateNote}</p>
    </DialogPage>
  );
}
