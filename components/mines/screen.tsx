import type { VNode } from "preact";
import type { Preset } from "../../core/mines/board.ts";
import type { MinesSetup } from "../../core/mines/setup.ts";
import { presetNames } from "../../locales/mines/title.ts";
import { createMinesController } from "../../state/mines/controller.ts";
import { minesOptions } from "../../state/mines/slots.ts";
import { useApp, useServices, useText } from "../context.ts";
import { useController } from "../game/use-controller.ts";
import type { ScreenProps } from "../game/views.ts";
import { MinesView } from "./view.tsx";

/** One Minesweeper game, with the mode bar and the app's buttons for its end. */
export function MinesScreen({ slot, ModeBar, AfterGame }: ScreenProps): VNode {
  const services = useServices();
  const app = useApp();
  const { mode } = slot.kind === "play" ? slot : app.lastPlaySlot("mines");
  const controller = useController(
    () => createMinesController(services, minesOptions(services, slot)),
    // Nothing is stored until the first move, so the tab that holds the result keeps it.
    ({ showBlank }) => showBlank(minesOptions(services, slot).source({}) as MinesSetup),
  );
  return (
    <MinesView
      controller={controller}
      modeBar={<ModeBar session={controller} play={useText(presetNames)[mode as Preset]} />}
      after={<AfterGame session={controller} />}
    />
  );
}
