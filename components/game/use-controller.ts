import { useLayoutEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../core/game.ts";
import type { Visit } from "../../state/app.ts";
import type { GameController } from "../../state/controller.ts";
import { useApp } from "../context.ts";

/** A screen may be mounted again during one visit, and must not deal a second time. */
const dealtFor = new WeakSet<Visit>();

/** Keeps a slot's controller for as long as its screen is shown, and deals anew when the visit asks for that. */
export function useController<
  T extends Pick<GameController<GameTypes>, "slot" | "turn" | "loaded" | "newGame" | "dispose">,
>(create: () => T): T {
  const [controller] = useState(create);
  const app = useApp();
  const visit = app.visit.value;
  useLayoutEffect(() => controller.dispose, [controller]);
  useLayoutEffect(() => {
    if (!visit.isFresh || dealtFor.has(visit)) return;
    dealtFor.add(visit);
    void controller.loaded.then(controller.newGame);
  }, [controller, visit]);
  // The next page opens on the game last played, on whichever page that was.
  useLayoutEffect(
    () => controller.turn.subscribe((turn) => turn && app.go(controller.slot)),
    [controller, app],
  );
  return controller;
}
