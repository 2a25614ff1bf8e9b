import type { GameRecord } from "../../core/record.ts";

/** What the "replay" panel is given. */
export interface Replayed<Setup = unknown> {
  /** Not yet checked: it may come straight from storage. */
  readonly record: GameRecord<Setup>;
  /** As in a result. A game whose mode is "imported" counts for nothing, even when played on. */
  readonly mode: string;
  /** Who played an imported game. */
  readonly player?: string;
  /** The panel that Back leads to. */
  readonly back?: string;
}
