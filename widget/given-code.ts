import type { InLanguages } from "../components/game/views.ts";
import type { ShareFormat } from "../core/definition.ts";
import type { GameTypes } from "../core/game.ts";
import { type GameName, gameOfLetter } from "../core/games.ts";
import { CodeFault, unseal } from "../core/share/envelope.ts";
import { unpackBoard } from "../core/share/fields.ts";
import { AttributeFault } from "./attributes.ts";

/** The board in a `board` attribute that is not rows. `rowsFault` is said of one that is no code either. */
export function boardInCode<K extends GameTypes>(
  game: GameName,
  format: ShareFormat<K>,
  text: string,
  rowsFault: InLanguages<string>,
): K["setup"] {
  try {
    const envelope = unseal(text);
    const codeGame = gameOfLetter(envelope.kind[0]);
    if (codeGame !== game) throw new AttributeFault("board", codeGame ? "other-game" : "newer");
    return unpackBoard(format, envelope);
  } catch (error) {
    if (!(error instanceof CodeFault)) throw error;
    throw new AttributeFault("board", error.reason === "absent" ? rowsFault : error.reason);
  }
}
