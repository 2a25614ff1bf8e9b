import type { Drops } from "../../core/drops/game.ts";
import { dropsShare } from "../../core/drops/share.ts";
import { dropsRowsFault } from "../../locales/drops/widget.ts";
import { boardInCode } from "../given-code.ts";

export const dropsInCode = (text: string): Drops["setup"] =>
  boardInCode("drops", dropsShare, text, dropsRowsFault);
