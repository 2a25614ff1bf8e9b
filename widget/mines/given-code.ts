import type { Mines } from "../../core/mines/game.ts";
import { minesShare } from "../../core/mines/share.ts";
import { minesRowsFault } from "../../locales/mines/widget.ts";
import { boardInCode } from "../given-code.ts";

export const minesInCode = (text: string): Mines["setup"] =>
  boardInCode("mines", minesShare, text, minesRowsFault);
