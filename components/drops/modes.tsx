import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { RuleSet } from "../../core/drops/board.ts";
import { DROPS_DEALS } from "../../core/drops/game.ts";
import { appText } from "../../locales/app.ts";
import { dropsDoorsText } from "../../locales/drops-doors.ts";
import { dropsModesText } from "../../locales/drops-modes.ts";
import { useShell } from "../app/context.ts";
import { useText } from "../context.ts";
import { Segments } from "../door/fields.tsx";
import { Sheet } from "../door/sheet.tsx";
import "./panels.css";

/** The choices behind Ten Drops' Play door. Each keeps its own run and its own records. */
export function DropsModes(): VNode {
  const shell = useShell();
  const { profile } = shell;
  const names = useText(dropsDoorsText);
  const text = useText(dropsModesText);
  const playing = shell.playSlot("drops");
  const picked = useSignal(playing.split("/")[1] as RuleSet);
  const rules = picked.value;

  function pickRules(next: RuleSet): void {
    picked.value = next;
    shell.go(`drops/${next}/${playing.split("/")[2]}`);
  }

  return (
    <Sheet title={useText(appText).games.drops}>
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
              aria-current={slot === shell.visit.value.slot}
              onClick={() => {
                shell.panel.value = undefined;
                shell.go(slot);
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
    </Sheet>
  );
}
