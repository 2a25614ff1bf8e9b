import type { Mines } from "../../core/mines/game.ts";
import { minesText } from "../../locales/mines/board.ts";
import { reportText } from "../../locales/mines/report.ts";
import type { Cue, Language } from "../../state/services.ts";
import type { Turn } from "../../state/session.ts";
import { faceName } from "./faces.tsx";
import { inSeconds } from "./scoring.ts";

/** Why a move did nothing, where the player may not see that for themselves. */
export function refusalOf(language: Language, { events: [event] }: Turn<Mines>): string | undefined {
  if (event?.kind !== "refused" || event.why === "idle") return undefined;
  return reportText[language][event.why === "flagged" ? "isFlagged" : "flagsDiffer"];
}

/** What the mines that a move opened cost, in a game that plays on. */
export function penaltyOf(language: Language, { before, after }: Turn<Mines>): string | undefined {
  const mines = after.minesOpened - before.minesOpened;
  return mines > 0 ? reportText[language].playOn(mines) : undefined;
}

/** One spoken summary and one sound for a move. */
export function reportOf(language: Language, turn: Turn<Mines>, ms: number): [words: string, cue?: Cue] {
  const text = reportText[language];
  const {
    after,
    move,
    events: [event],
  } = turn;
  if (after.status === "won") return [text.won(inSeconds(ms)), "win"];
  if (after.status === "lost") return [text.lost, "explode"];
  const penalty = penaltyOf(language, turn);
  if (penalty) return [penalty, "explode"];
  const face = faceName(minesText[language], after.faces[move.cell]);
  if (event.kind === "marked") return [text.marked(face, after.mines - after.flags), "flag"];
  if (event.kind === "refused") {
    const refusal = refusalOf(language, turn);
    return refusal ? [refusal, "refuse"] : [face];
  }
  const { length } = event.cells;
  if (length === 1 && move.kind === "open") return [face, "open"];
  return [text.opened(length, after.safeLeft), length > 8 ? "sweep" : "open"];
}
