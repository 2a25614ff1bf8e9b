import type { VNode } from "preact";
import { dropsDoorsText } from "../../locales/drops-doors.ts";
import { dropsOptions } from "../../state/drops/slots.ts";
import { createDropsTable } from "../../state/drops/table.ts";
import { useShell } from "../app/context.ts";
import { Doors } from "../app/doors.tsx";
import { useTable } from "../app/use-table.ts";
import { useHost, useText } from "../context.ts";
import { lazy } from "../lazy.tsx";
import { DropsView } from "./view.tsx";

const AfterGame = lazy(() => import("../app/after-game.tsx").then((module) => module.AfterGame));
const SharedDoors = lazy(() => import("../share/doors.tsx").then((module) => module.SharedDoors));

/** Ten Drops as the app shows it. */
export function DropsScreen({ slot }: { slot: string }): VNode {
  const host = useHost();
  const text = useText(dropsDoorsText);
  const rules = useShell().playSlot("drops").split("/")[1] as keyof typeof text.rules;
  const table = useTable(() => createDropsTable(host, dropsOptions(host, slot)));
  return (
    <DropsView
      table={table}
      doors={
        slot.includes("/shared/") ? (
          <SharedDoors session={table} play={text.rules[rules]} />
        ) : (
          <Doors slot={slot} startedOn={table.record.value?.startedOn} play={text.rules[rules]} />
        )
      }
      after={<AfterGame session={table} />}
    />
  );
}
