import type { VNode } from "preact";
import { bestTimeName } from "../../core/mines/basics.ts";
import { PRESETS, type Preset } from "../../core/mines/board.ts";
import type { Statistics } from "../../core/progress/statistics.ts";
import { minesModesText } from "../../locales/mines/modes.ts";
import { presetNames } from "../../locales/mines/title.ts";
import { statsText } from "../../locales/stats.ts";
import { Spread, WinRing } from "../charts/charts.tsx";
import { useApp, useText } from "../context.ts";
import { inSeconds } from "./scoring.ts";

const MODES = [...(Object.keys(PRESETS) as Preset[]), "custom"] as const;

/** A card to each size that has been played. */
export function MinesRecords({ statistics: { modes, bests } }: { statistics: Statistics }): VNode {
  const { profile } = useApp();
  const text = useText(statsText);
  const presets = useText(presetNames);
  const {
    deals,
    logics: { any: _any, ...grades },
  } = useText(minesModesText);
  const dealNames: Record<string, string> = { ...deals, ...grades };

  function card(mode: (typeof MODES)[number]): VNode {
    const { won, lost, spread } = modes[`mines/${mode}`];
    const bestStreak = bests[`mines/${mode}/streak`];
    const timeOf = (deal: string): number | undefined => bests[bestTimeName(mode, deal)];
    const timed = Object.keys(dealNames).filter((deal) => timeOf(deal) !== undefined);
    return (
      <section class="record" key={mode}>
        <div class="record-head">
          <WinRing won={won} lost={lost} />
          <div>
            <h3>{presets[mode]}</h3>
            <p>{text.wonOf(won, won + lost)}</p>
            {bestStreak > 0 && <p>{text.winStreak(profile.winStreak(mode), bestStreak)}</p>}
          </div>
        </div>
        {spread.length > 0 && <Spread spread={spread} />}
        {timed.length > 0 && (
          <dl class="record-figures">
            {timed.map((deal) => (
              <div key={deal}>
                <dt>{text.bestTime(dealNames[deal])}</dt>
                <dd>{text.seconds(inSeconds(timeOf(deal) as number))}</dd>
              </div>
            ))}
          </dl>
        )}
      </section>
    );
  }

  return <>{MODES.filter((mode) => modes[`mines/${mode}`]).map(card)}</>;
}
