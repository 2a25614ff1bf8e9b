import type { ComponentType } from "preact";
import type { Trimmings } from "../components/game/frame.tsx";
import type { Day } from "../core/day.ts";
import type { Kit, Rules } from "../core/game.ts";
import type { Services, Solver } from "../state/services.ts";
import type { Table } from "../state/table.ts";
import type { Attributes } from "./attributes.ts";

/** Where an element's boards come from: a given board before a daily one, and that before a deal. */
export interface Wish<K extends Kit, Options> {
  readonly options: Options;
  readonly given?: K["setup"];
  readonly day?: Day;
  readonly seed?: string;
}

/** What an element needs of its game. */
export interface WidgetGame<K extends Kit = Kit, Options = unknown, T extends Table<K> = Table<K>> {
  readonly rules: Rules<K>;
  readonly View: ComponentType<Trimmings & { table: T }>;
  /** Its searches end with `lifetime`. */
  solver(lifetime: AbortSignal): Solver;
  /** Reads the attributes that are this game's own. */
  options(attributes: Attributes): Options;
  open(services: Services, slot: string, wish: Wish<K, Options>): T;
}
