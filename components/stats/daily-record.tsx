import type { VNode } from "preact";
import type { Statistics } from "../../core/progress/statistics.ts";
import { statsText } from "../../locales/stats.ts";
import type { Game } from "../app/games.ts";
import { useText } from "../context.ts";
import { DailyMark } from "../daily/marks.tsx";
import { StarSpread } from "./star-spread.tsx";

export function DailyRecord({
  game,
  statistics,
}: {
  game: Game["name"];
  statistics: Statistics;
}): VNode | null {
  const text = useText(statsText);
  const results = [...statistics.dailies[game].values()];
  if (results.length === 0) return null;
  return (
    <section class="record">
      <div>
        <h3>{text.dailies}</h3>
        {[false, true].map((late) => (
          <p class="daily-count" key={late}>
            <DailyMark game={game} result={{ late }} />
            {late ? text.late : text.onTime} <b>{results.filter((result) => result.late === late).length}</b>
          </p>
        ))}
      </div>
      {game === "drops" && <StarSpread stars={results.map(({ stars }) => stars)} />}
    </section>
  );
}
