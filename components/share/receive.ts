import { DEFINITIONS } from "../../core/definitions.ts";
import { readCode, writeCode } from "../../core/share/code.ts";
import { CodeFault } from "../../core/share/envelope.ts";
import type { App } from "../../state/app.ts";
import type { Refusal } from "../../state/dialog.ts";
import { chatIn, showChat } from "../friends/receive.ts";
import { openAsDaily } from "./shared-daily.ts";

/** Turns to the board or the results in a code or a link. A bad one changes nothing, and the reason is returned. */
export function openCode(text: string, app: App): Refusal | undefined {
  if (showChat(chatIn(text), app)) return undefined;
  try {
    const board = readCode(text);
    const { game, day } = board;
    if (day !== undefined && day > app.profile.today.peek()) return "early";
    if (day !== undefined && DEFINITIONS[game].daily?.mayBe(day, board.setup)) openAsDaily(board, day, app);
    else app.go({ game, kind: "shared", id: writeCode(board) });
    app.dialog.value = undefined;
    return undefined;
  } catch (error) {
    if (error instanceof CodeFault) return error.reason;
    throw error;
  }
}

function tell(refusal: Refusal | undefined, app: App): void {
  if (refusal) app.dialog.value = { name: "share", refusal };
}

/** For the page's own address, which is known to be meant as a code. */
export function followLink(address: string, app: App): void {
  const refusal = openCode(address, app);
  tell(refusal === "absent" ? "cut-off" : refusal, app);
}

/** Far longer than the longest code in a quoted letter. */
const LONGEST_TEXT = 100_000;

/** For whatever is pasted or dropped. A backup may name a shared board's slot, and is no code. */
export function takeCode({ text }: { text: string }, app: App): boolean {
  if (text.length > LONGEST_TEXT || /"games"|DROPSWEEPER\d+:|\0/.test(text)) return false;
  const refusal = openCode(text, app);
  if (refusal === "absent") return false;
  tell(refusal, app);
  return true;
}
