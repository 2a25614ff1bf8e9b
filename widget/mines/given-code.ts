import { CODE_LETTER } from "../../core/mines/board.ts";
import type { Mines } from "../../core/mines/game.ts";
import { minesShare } from "../../core/mines/share.ts";
import { boardInCode } from "../given-code.ts";

export const minesInCode = (text: string): Promise<Mines["setup"]> =>
  boardInCode(CODE_LETTER, minesShare, text);
