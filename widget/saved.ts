import type { GameTypes, Rules } from "../core/game.ts";
import type { GameRecord } from "../core/record.ts";
import { isFromNewerVersion, isRecord } from "../core/save.ts";
import { isObject, isWhole } from "../core/shape.ts";
import type { GameController } from "../state/controller.ts";

/** What an element's `save` gives, as JSON. */
export interface Saved {
  readonly v: 1;
  readonly record: GameRecord;
  readonly elapsed: number;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readSaved(rules: Rules<GameTypes>, text: string): Saved {
  const saved = parse(text);
  if (isFromNewerVersion(saved)) throw new Error("This game was saved by a newer version of Dropsweeper.");
  if (!isObject(saved) || !isObject(saved.record))
    throw new Error("This is not the whole text that save() gave.");
  const { v, record, elapsed } = saved;
  if (record.game !== rules.game) throw new Error(`This was not saved by <dropsweeper-${rules.game}>.`);
  if (v !== 1 || !isWhole(elapsed) || !isRecord(rules, record))
    throw new Error("This saved game is damaged.");
  return { v, record, elapsed };
}

export async function restore(
  rules: Rules<GameTypes>,
  controller: GameController<GameTypes> | undefined,
  text: string,
): Promise<void> {
  const { record, elapsed } = readSaved(rules, text);
  if (!controller)
    throw new Error("A game can be restored only in an element that is in the page, with good attributes.");
  await controller.loaded;
  controller.dealing.cancel();
  controller.restore(record, elapsed);
}
