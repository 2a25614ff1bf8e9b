import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RuleSet } from "../../core/drops/board.ts";
import type { DropsDeal } from "../../core/drops/game.ts";
import { isOver } from "../../core/game.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import {
  createDropsController,
  type DropsController,
  type DropsOptions,
} from "../../state/drops/controller.ts";
import type { AfterProps } from "../app/after-game.tsx";
import { gameAt } from "../app/games.ts";
import { ModeBar } from "../app/mode-bar.tsx";
import { useApp, useServices, useText } from "../context.ts";
import { useController } from "../game/use-controller.ts";
import { lazy } from "../lazy.tsx";
import { Reading } from "./readings.tsx";
import { DropsView } from "./view.tsx";

const AfterGame = lazy(() => import("../app/after-game.tsx").then((module) => module.AfterGame));
const SharedBoardBar = lazy(() =>
  import("../share/shared-board-bar.tsx").then((module) => module.SharedBoardBar),
);

/** The level that ended last, whose result stays in view while the next is played. */
function lastEnded({ slot, clock, record, state, cleared }: DropsController): AfterProps["session"] {
  const earlier = computed(() => (state.value && isOver(state.value.status) ? undefined : cleared.value));
  return {
    slot,
    clock,
    record: computed(() => earlier.value?.record ?? record.value),
    state: computed(() => earlier.value?.state ?? state.value),
  };
}

interface GameScreenProps {
  readonly options: DropsOptions;
  readonly caption?: ComponentChildren;
  readonly onward?: ComponentChildren;
}

/** A slot's table, with the app's three doors and its actions for a finished level. */
export function GameScreen({ options, caption, onward }: GameScreenProps): VNode {
  const services = useServices();
  const app = useApp();
  const text = useText(dropsModeNames);
  const controller = useController(() => createDropsController(services, options));
  const ended = useMemo(() => lastEnded(controller), [controller]);
  const isRun = gameAt(options.slot).play.test(options.slot);
  const [, rules, deal] = (isRun ? options.slot : app.playSlot("drops")).split("/") as [
    string,
    RuleSet,
    DropsDeal,
  ];
  const record = controller.record.value;
  const setup = record?.setup;
  const goal =
    setup?.solution && !setup.run ? (
      <p>{text.goal(text.rules[setup.rules], setup.solution.length)}</p>
    ) : undefined;

  function best(seen = 0): VNode {
    const kept = app.profile.bestScore(rules, deal);
    // A record is set at the click, but is seen to climb with the score.
    const isClimbing = kept === controller.state.value?.score && kept !== seen;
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
      controller={controller}
      caption={caption ?? goal}
      onward={onward}
      best={best}
      after={<AfterGame session={ended} />}
      modeBar={
        controller.slot.includes("/shared/") ? (
          <SharedBoardBar session={controller} play={text.rules[rules]} />
        ) : (
          <ModeBar
            slot={controller.slot}
            play={isRun ? `${text.rules[rules]} · ${text.deals[deal]}` : text.rules[rules]}
            startedOn={record?.startedOn}
          >
            <button
              type="button"
              aria-current={controller.slot.startsWith("drops/puzzle/")}
              aria-haspopup="dialog"
              onClick={() => {
                app.dialog.value = { name: "puzzles" };
              }}
            >
              {text.puzzles}
            </button>
          </ModeBar>
        )
      }
    />
  );
}
