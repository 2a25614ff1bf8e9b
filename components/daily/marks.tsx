import type { VNode } from "preact";
import type { DailyResult } from "../../core/progress/statistics.ts";
import type { Game } from "../app/games.ts";
import "./marks.css";

const SHAPES: Record<Game["name"], string> = {
  mines:
    "M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5Z",
  drops: "M8 1.5c2.5 3 5 5.2 5 8a5 5 0 0 1-10 0c0-2.8 2.5-5 5-8Z",
};
const SPECK = "M8 7.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1Z";

function Mark({ kind, d }: { kind: string; d: string }): VNode {
  return (
    <svg class={`day-mark ${kind}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={d} />
    </svg>
  );
}

/** A tile or a drop: solid if done on time, hollow if late, and a speck if not done. */
export function DailyMark({
  game,
  result,
}: {
  game: Game["name"];
  result?: Pick<DailyResult, "late">;
}): VNode {
  if (!result) return <Mark kind="undone" d={SPECK} />;
  return <Mark kind={`of-${game}${result.late ? "" : " solid"}`} d={SHAPES[game]} />;
}
