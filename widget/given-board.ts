import { BOARD_ROWS, type RuleSet } from "../core/drops/board.ts";
import type { GameTypes, Rules } from "../core/game.ts";
import { LAYOUT_ROWS } from "../core/mines/board.ts";
import { laidSetup } from "../core/mines/setup.ts";

/** The board that the `board` attribute spells out, or else holds the code of. A code brings its own rules. */
export async function givenBoard(
  { game, isSetup }: Rules<GameTypes>,
  text: string,
  rules?: RuleSet,
): Promise<GameTypes["setup"]> {
  const rows = text
    .replace(/[^\S\n]/g, "")
    .split(/[/\n]/)
    .filter(Boolean);
  const water = rows.join("");
  const size = { width: rows[0]?.length, height: rows.length };
  const { alphabet } = game === "mines" ? LAYOUT_ROWS : BOARD_ROWS;
  const cells = Array.from(water, (sign) => alphabet.indexOf(sign));
  if (!cells.includes(-1) && rows.every((row) => row.length === size.width)) {
    const setup =
      game === "mines" ? laidSetup({ ...size, cells: Uint8Array.from(cells) }) : { ...size, rules, water };
    if (isSetup(setup)) return setup;
  }
  return (await import("./given-code.ts")).boardInCode(game, text);
}
