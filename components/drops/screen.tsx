import type { VNode } from "preact";
import { dropsOptions } from "../../state/drops/slots.ts";
import { useHost } from "../context.ts";
import { lazy } from "../lazy.tsx";
import { Seat } from "./seat.tsx";

const PuzzleScreen = lazy(() => import("./puzzle-screen.tsx").then((module) => module.PuzzleScreen));

/** Ten Drops as the app shows it. */
export function DropsScreen({ slot }: { slot: string }): VNode {
  const host = useHost();
  return slot.startsWith("drops/puzzle/") ? (
    <PuzzleScreen slot={slot} />
  ) : (
    <Seat options={dropsOptions(host, slot)} />
  );
}
