import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { minesOptions } from "../../state/mines/slots.ts";
import { createMinesTable } from "../../state/mines/table.ts";
import { useShell } from "../app/context.ts";
import { Doors } from "../app/doors.tsx";
import { useTable } from "../app/use-table.ts";
import { useHost, useText } from "../context.ts";
import { lazy } from "../lazy.tsx";
import { MinesView } from "./view.tsx";

const AfterGame = lazy(() => import("../app/after-game.tsx").then((module) => module.AfterGame));
const SharedDoors = lazy(() => import("../share/doors.tsx").then((module) => module.SharedDoors));

/** Minesweeper as the app shows it. */
export function MinesScreen({ slot }: { slot: string }): VNode {
  const host = useHost();
  const { presets } = useText(appText);
  const shell = useShell();
  const presetOf = (at: string): string | undefined => presets[at.split("/")[1] as keyof typeof presets];
  const play = presetOf(slot) ?? presetOf(shell.playSlot("mines")) ?? "";
  const table = useTable(() => createMinesTable(host, minesOptions(host, slot)));
  return (
    <MinesView
      table={table}
      doors={
        slot.includes("/shared/") ? (
          <SharedDoors session={table} play={play} />
        ) : (
          <Doors slot={slot} startedOn={table.record.value?.startedOn} play={play} />
        )
      }
      after={<AfterGame session={table} />}
    />
  );
}
