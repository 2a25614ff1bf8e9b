import type { Signal } from "@preact/signals";
import type { Drops, DropsState } from "../../core/drops/game.ts";
import type { DropsController } from "../../state/drops/controller.ts";
import type { Services } from "../../state/services.ts";
import type { Turn } from "../../state/session.ts";
import type { Marks } from "./board.tsx";
import type { Scene } from "./scene.ts";

/** A hint or a preview, which holds only for the position that it was made for. */
export interface Aid {
  readonly position: string;
  readonly words: string;
  readonly marks?: Marks;
  readonly previewed?: number;
}

/** A step of a solution being played back. */
export interface Step {
  readonly state: DropsState;
  readonly turn?: Turn<Drops>;
  readonly marks?: Marks;
}

/** What the view shares with its parts that load later. */
export interface Play {
  readonly services: Services;
  readonly controller: DropsController;
  readonly cursor: Signal<number>;
  readonly scene: Signal<Scene | undefined>;
  readonly aid: Signal<Aid | undefined>;
  readonly isPreviewing: Signal<boolean>;
  readonly playback: Signal<Step | undefined>;
  /** The id of a cleared level whose result the player does not wait for. */
  readonly hurried: Signal<string | undefined>;
  say(words: string): void;
}

export function positionOf({ record }: DropsController): string {
  return `${record.value?.id}/${record.value?.log}`;
}
