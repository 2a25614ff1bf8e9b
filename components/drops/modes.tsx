import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { RuleSet } from "../../core/drops/board.ts";
import { DROPS_DEALS } from "../../core/drops/game.ts";
import { appText } from "../../locales/app.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { dropsModesText } from "../../locales/drops/modes.ts";
import { useApp, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Segments } from "../controls/fields.tsx";
import "./dialogs.css";

/** The choices behind Ten Drops' Play door. Each keeps its own run and its own records. */
export function DropsModes(): VNode {
  const app = useApp();
  const { profile } = app;
  const names = useText(dropsModeNames);
  const text = useText(dropsModesText);
  const playing = app.playSlot("drops");
  const picked = useSignal(playing.split("/")[1] as RuleSet);
  const rules = picked.value;

  function pickRules(next: RuleSet): void {
    picked.value = next;
    app.go(`drops/${next}/${playing.split("/")[2]}`);
  }

  return (
    <DialogPage title={useText(appText).games.drops}>
      <h3>{text.rules}</h3>
      <Segments label={text.rules} names={names.rules} value={rules} onPick={pickRules} />
      <p class="aside about-rules">{text.aboutRules[rules]}</p>
      <h3>{text.deal}</h3>
      <div class="menu deals">
        {DROPS_DEALS.map((deal) => {
          const slot = `drops/${rules}/${deal}`;
          const [score, level] = [profile.bestScore(rules, deal), profile.bestLevel(rules, deal)];
          return (
            <button
              type="button"
              key={deal}
              aria-current={slot === app.visit.value.slot}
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
