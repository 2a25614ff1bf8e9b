import { readCode, type SharedBoard } from "../core/share/code.ts";
import { CodeFault } from "../core/share/envelope.ts";
import { AttributeFault } from "./attributes.ts";

export function boardInCode(game: string, text: string): SharedBoard["setup"] {
  try {
    const shared = readCode(text);
    if (shared.game === game) return shared.setup;
  } catch (error) {
    if (!(error instanceof CodeFault)) throw error;
    throw new AttributeFault("board", error.reason === "absent" ? `${game}-rows` : error.reason);
  }
  throw new AttributeFault("board", "other-game");
}
