import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { createMinesController } from "../../state/mines/controller.ts";
import { minesOptions } from "../../state/mines/slots.ts";
import { ModeBar } from "../app/mode-bar.tsx";
import { useApp, useServices, useText } from "../context.ts";
import { useController } from "../game/use-controller.ts";
import { lazy } from "../lazy.tsx";
import { MinesView } from "./view.tsx";

const AfterGame = lazy(() => import("../app/after-game.tsx").then((module) => module.AfterGame));
const SharedBoardBar = lazy(() =>
  import("../share/shared-board-bar.tsx").then((module) => module.SharedBoardBar),
);

/** Minesweeper as the app shows it. */
export function MinesScreen({ slot }: { slot: string }): VNode {
  const services = useServices();
  const { presets } = useText(appText);
  const app = useApp();
  const presetOf = (at: string): string | undefined => presets[at.split("/")[1] as keyof typeof presets];
  const play = presetOf(slot) ?? presetOf(app.playSlot("mines")) ?? "";
  const controller = useController(() => createMinesController(services, minesOptions(services, slot)));
  return (
    <MinesView
      controller={controller}
      modeBar={
        slot.includes("/shared/") ? (
          <SharedBoardBar session={controller} play={play} />
        ) : (
          <ModeBar slot={slot} startedOn={controller.record.value?.startedOn} play={play} />
        )
      }
      after={<AfterGame session={controller} />}
    />
  );
}
