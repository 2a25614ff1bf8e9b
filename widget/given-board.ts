import { BOARD_ROWS, type RuleSet } from "../core/drops/board.ts";
import type { DropsSetup } from "../core/drops/game.ts";
import { LAYOUT_ROWS } from "../core/mines/board.ts";
import { isSize, laidSetup, type MinesSetup } from "../core/mines/setup.ts";
import { parseRows } from "../core/rows.ts";
import { readCode } from "../core/share/code.ts";
import { CodeFault } from "../core/share/envelope.ts";
import { AttributeFault } from "./attributes.ts";

function fromRows(game: string, text: string, rules: RuleSet): MinesSetup | DropsSetup | undefined {
  const rows = text
    .replace(/[^\S\n]/g, "")
    .split(/[/\n]/)
    .filter(Boolean);
  try {
    if (game === "mines") return [laidSetup(parseRows(rows, LAYOUT_ROWS))].find(isSize);
    const { width, height, cells } = parseRows(rows, BOARD_ROWS);
    return cells.some(Boolean) ? { width, height, rules, water: cells.join("") } : undefined;
  } catch {
    return undefined;
  }
}

/** The board that the `board` attribute spells out or holds the code of. A code brings its own rules. */
export function givenBoard(game: string, text: string, rules: RuleSet = "instant"): MinesSetup | DropsSetup {
  const spelled = fromRows(game, text, rules);
  if (spelled) return spelled;
  try {
    const shared = readCode(text);
    if (shared.game === game) return shared.setup;
  } catch (error) {
    if (!(error instanceof CodeFault)) throw error;
    throw new AttributeFault("board", error.reason === "absent" ? `${game}-rows` : error.reason);
  }
  throw new AttributeFault("board", "other-game");
}
