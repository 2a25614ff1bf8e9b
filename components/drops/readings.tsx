import type { VNode } from "preact";
import { RULE_SETS } from "../../core/drops/board.ts";
import type { DropsSetup } from "../../core/drops/game.ts";
import { dropsText } from "../../locales/drops.ts";
import { useHost, useText } from "../context.ts";
import type { Scene } from "./pond.tsx";

const LOW_SHOTS = 3;

interface ReadingsProps {
  readonly setup?: DropsSetup;
  readonly seen?: Scene;
  /** The score once the chain on view has settled. */
  readonly finalScore?: number;
}

/** The tank and the figures beside the board. On a single board the tank holds what is left of par. */
export function Readings({ setup, seen, finalScore }: ReadingsProps): VNode {
  const text = useText(dropsText);
  const { profile } = useHost();
  const run = setup?.run;
  const isSingle = setup && !run;
  const par = setup?.solution?.length;
  const { shots, score, clicks = 0, cells } = seen ?? {};
  // A record is set at the click, but is seen to climb with the score.
  const kept = setup && run && profile.bestScore?.(setup.rules, run.deal);
  const best = kept === finalScore && kept !== score ? Math.max(score ?? 0, run?.best ?? 0) : kept;
  const fill = isSingle ? 1 - clicks / (par ?? Infinity) : (shots ?? 0) / RULE_SETS.flight.maxShots;

  const reading = (
    name: Exclude<keyof typeof text, "board" | "water">,
    value?: number,
    isTank = false,
  ): VNode => (
    <div
      key={name}
      class={isTank ? `tank${Number(shots) <= LOW_SHOTS ? " low" : ""}` : undefined}
      style={{ "--fill": isTank ? `${100 * Math.min(Math.max(fill, 0), 1)}%` : undefined }}
    >
      <dt>{text[name]}</dt>
      <dd data-reading={name}>{value ?? "–"}</dd>
    </div>
  );
  return (
    <dl class="readings" part="readings">
      {isSingle
        ? [reading("clicks", clicks, true), reading(setup.proven === false ? "bestKnown" : "par", par)]
        : [
            reading("shots", shots, true),
            reading("level", run?.level),
            reading("score", score),
            profile.bestScore && reading("best", best),
          ]}
      {reading("left", cells?.filter(Boolean).length)}
    </dl>
  );
}
