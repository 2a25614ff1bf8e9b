import { CODE_LETTER } from "../../core/drops/board.ts";
import type { Drops } from "../../core/drops/game.ts";
import { dropsShare } from "../../core/drops/share.ts";
import { boardInCode } from "../given-code.ts";

export const dropsInCode = (text: string): Promise<Drops["setup"]> =>
  boardInCode(CODE_LETTER, dropsShare, text);
