import type { ComponentType } from "preact";
import type { AppControls } from "../components/game/frame.tsx";
import type { Day } from "../core/day.ts";
import type { GameTypes, Rules } from "../core/game.ts";
import type { GameController } from "../state/controller.ts";
import type { Services, Solver } from "../state/services.ts";
import type { Attributes } from "./attributes.ts";

/** Where an element's boards come from: a given board before a daily one, and that before a deal. */
export interface Wish<K extends GameTypes, Options> {
  readonly options: Options;
  readonly given?: K["setup"];
  readonly day?: Day;
  readonly seed?: string;
}

/** What an element needs of its game. */
export interface WidgetGame<
  K extends GameTypes = GameTypes,
  Options = unknown,
  T extends GameController<K> = GameController<K>,
> {
  readonly rules: Rules<K>;
  readonly View: ComponentType<AppControls & { controller: T }>;
  /** Its searches end with `lifetime`. */
  solver(lifetime: AbortSignal): Solver;
  /** Reads the attributes that are this game's own. */
  options(attributes: Attributes): Options;
  open(services: Services, slot: string, wish: Wish<K, Options>): T;
}
