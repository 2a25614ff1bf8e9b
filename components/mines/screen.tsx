import type { VNode } from "preact";
import { PRESETS, type Preset } from "../../core/mines/board.ts";
import type { MinesSetup } from "../../core/mines/setup.ts";
import { playSlot } from "../../core/slot.ts";
import { presetNames } from "../../locales/mines/title.ts";
import { createMinesController } from "../../state/mines/controller.ts";
import { minesOptions } from "../../state/mines/slots.ts";
import { useApp, useServices, useText } from "../context.ts";
import { useKeys } from "../game/keys.ts";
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
  function pick(preset: string): void {
    const hadFocus = document.activeElement?.closest(".game");
    app.go(playSlot("mines", preset));
    // The new screen replaces the element that had the focus.
    if (hadFocus)
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>('main [role="gridcell"][tabindex="0"]')?.focus(),
      );
  }
  useKeys(Object.fromEntries(Object.keys(PRESETS).map((preset, place) => [place + 1, () => pick(preset)])));
  return (
    <MinesView
      controller={controller}
      modeBar={<ModeBar session={controller} play={useText(presetNames)[mode as Preset]} />}
      after={<AfterGame session={controller} />}
    />
  );
}
