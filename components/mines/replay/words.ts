import type { TimedMove } from "../../../core/game.ts";
import { cellAt } from "../../../core/grid.ts";
import { FLAG, type Mines, type MinesState } from "../../../core/mines/game.ts";
import type { MoveReview } from "../../../core/mines/review.ts";
import { coachText } from "../../../locales/mines/coach.ts";
import { minesReviewText } from "../../../locales/mines/review.ts";
import type { Language } from "../../../state/services.ts";
import type { Mark } from "../../playback/marks.tsx";
import { percentOf } from "../coach/marks.tsx";
import { hintSentence, mineSentence } from "../coach/sentences.ts";
import { inSeconds } from "../scoring.ts";

const MARK_OF: Partial<Record<MoveReview["verdict"], "slip" | "needless" | "forced" | "wasted">> = {
  slip: "slip",
  "needless-guess": "needless",
  "forced-guess": "forced",
  wasted: "wasted",
};

export const inTenths = (ms: number): string => (ms / 1000).toFixed(1);

export const clearedShare = ({ width, height, mines, safeLeft, status }: MinesState): number =>
  status === "won" ? 1 : 1 - safeLeft / (width * height - mines);

export function marksOf(review: readonly MoveReview[]): Mark[] {
  return review.flatMap(({ verdict, pauseMs }, step) =>
    [pauseMs ? ("pause" as const) : undefined, MARK_OF[verdict]].flatMap((kind) =>
      kind ? [{ step, kind }] : [],
    ),
  );
}

function resultSentence(
  language: Language,
  last: MinesState,
  ms: number,
  review?: readonly MoveReview[],
): string {
  const text = minesReviewText[language];
  const cleared = Math.floor(100 * clearedShare(last));
  if (last.status === "won") return text.won(inSeconds(ms));
  if (last.status !== "lost") return text.unfinished(inSeconds(ms), cleared);
  const cause = MARK_OF[review?.at(-1)?.verdict ?? "tangled"];
  return text.lost(inSeconds(ms), cleared, cause && text.marks[cause]);
}

/** The result, and once the review is in, what it found. */
export function summaryOf(
  language: Language,
  last: MinesState,
  ms: number,
  review?: readonly MoveReview[],
): string {
  const text = minesReviewText[language];
  const result = resultSentence(language, last, ms, review);
  if (!review?.length) return result;
  const counted = (kind: keyof typeof text.counts): string[] => {
    const moves = review.filter(({ verdict }) => MARK_OF[verdict] === kind).length;
    return moves > 0 ? [text.counts[kind](moves)] : [];
  };
  const pausedMs = review.reduce((sum, { pauseMs = 0 }) => sum + pauseMs, 0);
  const risks = (["slip", "needless", "forced"] as const).flatMap(counted);
  const costs = [...counted("wasted"), ...(pausedMs > 0 ? [text.inPauses(inTenths(pausedMs))] : [])];
  const isSound = risks.length === 0 && !review.some(({ verdict }) => verdict === "tangled");
  const praise = costs.length > 0 ? text.sound(costs) : text.flawless;
  return coachText[language].join([result, isSound ? praise : text.faults([...risks, ...costs])]);
}

/** What a move did, and its verdict with what there was to find. */
export function moveWords(
  language: Language,
  before: MinesState,
  { kind, cell }: TimedMove<Mines["kind"]>,
  review?: MoveReview,
): string {
  const [text, coach] = [minesReviewText[language], coachText[language]];
  const [row, column] = cellAt(before, cell);
  const does = text.acts[kind === "flag" && before.faces[cell] === FLAG ? "unflag" : kind];
  const act = text.act(does, coach.place(row + 1, column + 1));
  if (!review) return act;
  const { verdict, waste, odds, pauseMs, hint, safeCell } = review;
  const pause = pauseMs ? [text.pause(inTenths(pauseMs))] : [];
  if (review.loss?.mine !== undefined) {
    return coach.join([...pause, act, coach.slip(mineSentence(coach, before, review.loss))]);
  }
  const judged =
    safeCell === cell ? text.wrongFlag : text.verdicts[verdict](odds ? percentOf(odds) : undefined);
  const sentences = [
    ...pause,
    act,
    waste ? text.wastes[waste] : judged,
    // The deduction that follows is not about the cell that was opened.
    verdict === "slip" && safeCell !== cell && hint && "safe" in hint && text.instead,
    hint && hint.kind !== "tangled"
      ? hintSentence(coach, before, hint)
      : (safeCell ?? cell) !== cell && coach.wasSafe,
  ];
  return coach.join(sentences.filter((sentence): sentence is string => Boolean(sentence)));
}
