import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatRunMode, parseRunMode, type RunMode, runBestName } from "../../core/drops/basics.ts";
import type { RuleSet } from "../../core/drops/board.ts";
import { DROPS_DEALS } from "../../core/drops/board.ts";
import { isSameSlot, playSlot, type Slot } from "../../core/slot.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { dropsModesText } from "../../locales/drops/modes.ts";
import { dropsTitle } from "../../locales/drops/title.ts";
import { useApp, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Segments } from "../controls/fields.tsx";
import "./dialogs.css";

const slotOf = (mode: RunMode): Slot => playSlot("drops", formatRunMode(mode));

/** The choices behind Ten Drops' Play button. Each keeps its own run and its own records. */
export function DropsModes(): VNode {
  const app = useApp();
  const { profile } = app;
  const names = useText(dropsModeNames);
  const text = useText(dropsModesText);
  const playing = parseRunMode(app.lastPlaySlot("drops").mode);
  const picked = useSignal(playing.rules);
  const rules = picked.value;

  function pickRules(next: RuleSet): void {
    picked.value = next;
    app.go(slotOf({ ...playing, rules: next }));
  }

  return (
    <DialogPage title={useText(dropsTitle)}>
      <h3>{text.rules}</h3>
      <Segments label={text.rules} names={names.rules} value={rules} onPick={pickRules} />
      <p class="aside about-rules">{text.aboutRules[rules]}</p>
      <h3>{text.deal}</h3>
      <div class="menu deals">
        {DROPS_DEALS.map((deal) => {
          const slot = slotOf({ rules, deal });
          const score = profile.best(runBestName(rules, deal, "score"));
          const level = profile.best(runBestName(rules, deal, "level"));
          return (
            <button
              type="button"
              key={deal}
              aria-current={isSameSlot(slot, app.visit.value.slot)}
              onClick={() => {
                app.dialog.value = undefined;
                app.go(slot);
              }}
            >
              <span>
                {names.deals[deal]} <small>{text.aboutDeals[deal]}</small>
              </span>
              {score !== undefined && (
                <span class="bests">
                  {text.best(score)} <small>{text.bestLevel(level ?? 1)}</small>
                </span>
              )}
            </button>
          );
        })}
      </div>
      <p class="aside">{text.fair}</p>
    </DialogPage>
  );
}
