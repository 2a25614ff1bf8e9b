import type { VNode } from "preact";
import { dropsOptions } from "../../state/drops/slots.ts";
import { useServices } from "../context.ts";
import { lazy } from "../lazy.tsx";
import { GameScreen } from "./game-screen.tsx";

const PuzzleScreen = lazy(() => import("./puzzle-screen.tsx").then((module) => module.PuzzleScreen));

/** Ten Drops as the app shows it. */
export function DropsScreen({ slot }: { slot: string }): VNode {
  const services = useServices();
  return slot.startsWith("drops/puzzle/") ? (
    <PuzzleScreen slot={slot} />
  ) : (
    <GameScreen options={dropsOptions(services, slot)} />
  );
}
