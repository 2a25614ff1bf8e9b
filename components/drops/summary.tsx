import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { RunBest } from "../../core/drops/basics.ts";
import { dropsLeft } from "../../core/drops/game.ts";
import { summaryText } from "../../locales/drops/summary.ts";
import type { Level } from "../../state/drops/controller.ts";
import { runStars } from "../../state/drops/progression.ts";
import { recordsSet } from "../../state/drops/run-records.ts";
import { useServices, useText } from "../context.ts";
import "../controls/cards.css";
import { CLOSE_ICON, CUP_ICON, Icon, IconButton } from "../icon.tsx";
import "./summary.css";

/** The endings whose summary was hidden. They are kept here because showing a solution unmounts it. */
const hiddenAt = signal<readonly string[]>([]);

interface SummaryProps {
  /** The level that ended the run. */
  readonly level: Level;
  readonly children?: ComponentChildren;
}

/** Over the board of a run that has ended, until the player puts it aside. */
export function Summary({ level, children }: SummaryProps): VNode | null {
  const text = useText(summaryText);
  const { profile } = useServices();
  const card = useRef<HTMLElement>(null);
  const { record, state } = level;
  const { run } = record.setup;
  const position = `${record.id}/${record.log}`;
  if (!run || hiddenAt.value.includes(position)) return null;
  const records = recordsSet(level, profile.best);
  const names = Object.keys(records) as RunBest[];
  const hasRecord = names.length > 0;
  const figures = { level: run.level, stars: runStars(level), chain: state.chain };
  const reached = { ...figures, score: state.score };

  function hide(): void {
    const cursor = card.current?.parentElement?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]');
    cursor?.focus({ preventScroll: true });
    hiddenAt.value = [...hiddenAt.value, position];
  }

  return (
    <section
      ref={card}
      class={hasRecord ? "card run-summary new-best" : "card run-summary"}
      aria-label={text.title}
    >
      <IconButton d={CLOSE_ICON} label={text.close} onClick={hide} />
      <h2>
        {hasRecord && <Icon d={CUP_ICON} />}
        {hasRecord ? text.newRecords(names.length) : text.over}
      </h2>
      <p>
        <b class="big-figure" data-summary="score">
          {state.score}
        </b>{" "}
        {text.points(state.score)}
      </p>
      <dl>
        {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
          <div key={name}>
            <dt>{text.figures[name]}</dt>
            <dd data-summary={name}>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      {hasRecord && (
        <ul>
          {names.map((name) => (
            <li key={name}>
              {text.records[name]}
              {/* A helped run's record is from before its help, so it may be less than the figure above. */}
              {records[name] !== reached[name] && ` ${records[name]}`}
            </li>
          ))}
        </ul>
      )}
      <small>
        {run.rival ? text.againstRival(state.score - run.rival.score) : text.ranOut(dropsLeft(state))}
      </small>
      {children && <footer>{children}</footer>}
    </section>
  );
}
