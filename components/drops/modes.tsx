import type { VNode } from "preact";
import { formatRunMode, JOURNEY, type RunMode, runBestName } from "../../core/drops/basics.ts";
import { DROPS_DEALS, RULE_SETS, type RuleSet } from "../../core/drops/board.ts";
import { MINE, RISING, STONE } from "../../core/drops/pieces.ts";
import { isSameSlot, playSlot } from "../../core/slot.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { dropsModesText } from "../../locales/drops/modes.ts";
import { dropsTitle } from "../../locales/drops/title.ts";
import { useApp, useText } from "../context.ts";
import "../controls/cards.css";
import { DialogPage } from "../controls/dialog-page.tsx";
import "./dialogs.css";
import { CellContent } from "./drop.tsx";

/** The choices behind Ten Drops' Play button. Each keeps its own run and its own records. */
export function DropsModes(): VNode {
  const app = useApp();
  const names = useText(dropsModeNames);
  const text = useText(dropsModesText);

  function choosing(mode: RunMode): { "aria-current": boolean; onClick(): void } {
    const slot = playSlot("drops", formatRunMode(mode));
    return {
      "aria-current": isSameSlot(slot, app.visit.value.slot),
      onClick() {
        app.dialog.value = undefined;
        app.go(slot);
      },
    };
  }

  function bestOf({ rules, deal }: RunMode): VNode | undefined {
    const score = app.profile.best(runBestName(rules, deal, "score"));
    const level = app.profile.best(runBestName(rules, deal, "level")) ?? 1;
    if (!score) return undefined;
    return (
      <small class="bests">
        <span>{text.best(score)}</span> <span>{text.bestLevel(level)}</span>
      </small>
    );
  }

  return (
    <DialogPage title={useText(dropsTitle)}>
      <div class="run-modes">
        <button type="button" class="card" {...choosing(JOURNEY)}>
          <span>
            <b>{names.deals.journey}</b> <small>{text.aboutJourney}</small> {bestOf(JOURNEY)}
          </span>
          <span class="samples">
            {[STONE, RISING, MINE].map((piece) => (
              <CellContent key={piece} value={piece} />
            ))}
          </span>
        </button>
        {(Object.keys(RULE_SETS) as RuleSet[]).map((rules) => (
          <section key={rules} class="card" aria-label={names.rules[rules]}>
            <h3>{names.rules[rules]}</h3>
            <small>{text.aboutRules[rules]}</small>
            <div class="deals">
              {DROPS_DEALS.map((deal) => (
                <button type="button" key={deal} title={text.aboutDeals[deal]} {...choosing({ rules, deal })}>
                  <span class="unseen">{names.rules[rules]} </span>
                  {names.deals[deal]} {bestOf({ rules, deal })}
                </button>
              ))}
            </div>
          </section>
        ))}
      </div>
      <p class="aside">{text.fair}</p>
    </DialogPage>
  );
}
