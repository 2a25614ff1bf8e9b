import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RuleSet } from "../../core/drops/board.ts";
import type { DropsDeal } from "../../core/drops/game.ts";
import { isOver } from "../../core/game.ts";
import { dropsDoorsText } from "../../locales/drops-doors.ts";
import { createDropsTable, type DropsOptions, type DropsTable } from "../../state/drops/table.ts";
import type { AfterProps } from "../app/after-game.tsx";
import { useShell } from "../app/context.ts";
import { Doors } from "../app/doors.tsx";
import { gameAt } from "../app/games.ts";
import { useTable } from "../app/use-table.ts";
import { useHost, useText } from "../context.ts";
import { lazy } from "../lazy.tsx";
import { Reading } from "./readings.tsx";
import { DropsView } from "./view.tsx";

const AfterGame = lazy(() => import("../app/after-game.tsx").then((module) => module.AfterGame));
const SharedDoors = lazy(() => import("../share/doors.tsx").then((module) => module.SharedDoors));

/** The level that ended last, whose result stays in view while the next is played. */
function lastEnded({ slot, clock, record, state, cleared }: DropsTable): AfterProps["session"] {
  const earlier = computed(() => (state.value && isOver(state.value.status) ? undefined : cleared.value));
  return {
    slot,
    clock,
    record: computed(() => earlier.value?.record ?? record.value),
    state: computed(() => earlier.value?.state ?? state.value),
  };
}

interface SeatProps {
  readonly options: DropsOptions;
  readonly caption?: ComponentChildren;
  readonly onward?: ComponentChildren;
}

/** A slot's table, with the app's three doors and its actions for a finished level. */
export function Seat({ options, caption, onward }: SeatProps): VNode {
  const host = useHost();
  const shell = useShell();
  const text = useText(dropsDoorsText);
  const table = useTable(() => createDropsTable(host, options));
  const ended = useMemo(() => lastEnded(table), [table]);
  const isRun = gameAt(options.slot).play.test(options.slot);
  const [, rules, deal] = (isRun ? options.slot : shell.playSlot("drops")).split("/") as [
    string,
    RuleSet,
    DropsDeal,
  ];
  const record = table.record.value;
  const setup = record?.setup;
  const goal =
    setup?.solution && !setup.run ? (
      <p>{text.goal(text.rules[setup.rules], setup.solution.length)}</p>
    ) : undefined;

  function best(seen = 0): VNode {
    const kept = shell.profile.bestScore(rules, deal);
    // A record is set at the click, but is seen to climb with the score.
    const isClimbing = kept === table.state.value?.score && kept !== seen;
    return (
      <Reading
        name="best"
        label={text.best}
        value={isClimbing ? Math.max(seen, setup?.run?.best ?? 0) : kept}
      />
    );
  }

  return (
    <DropsView
      table={table}
      caption={caption ?? goal}
      onward={onward}
      best={best}
      after={<AfterGame session={ended} />}
      doors={
        table.slot.includes("/shared/") ? (
          <SharedDoors session={table} play={text.rules[rules]} />
        ) : (
          <Doors
            slot={table.slot}
            play={isRun ? `${text.rules[rules]} · ${text.deals[deal]}` : text.rules[rules]}
            startedOn={record?.startedOn}
          >
            <button
              type="button"
              aria-current={table.slot.startsWith("drops/puzzle/")}
              aria-haspopup="dialog"
              onClick={() => {
                shell.panel.value = { name: "puzzles" };
              }}
            >
              {text.puzzles}
            </button>
          </Doors>
        )
      }
    />
  );
}
