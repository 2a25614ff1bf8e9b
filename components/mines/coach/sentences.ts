import { cellAt, type Grid } from "../../../core/grid.ts";
import type { Hint } from "../../../core/mines/hint/hint.ts";
import type { Loss } from "../../../core/mines/hint/loss.ts";
import type { CitedNumber, Step } from "../../../core/mines/hint/step.ts";
import type { CoachText } from "../../../locales/mines/coach.ts";
import type { TechniqueText } from "../../../locales/mines/techniques.ts";
import type { Verdict } from "../../../state/mines/coach.ts";
import { type Marks, percentOf } from "./marks.tsx";

/** Two numbers that show the same digit are told apart by where they stand. */
function nameOf(text: CoachText, grid: Grid, number: CitedNumber, other: CitedNumber): string {
  if (number.shows !== other.shows) return `${number.shows}`;
  const [[row, column], [otherRow, otherColumn]] = [number, other].map(({ cell }) => cellAt(grid, cell));
  const across = column < otherColumn ? "left" : "right";
  const down = row < otherRow ? "upper" : "lower";
  return text.named(text.side[row === otherRow ? across : down], number.shows);
}

function stepSentence(text: CoachText, grid: Grid, step: Step): string {
  const [first, second] = step.numbers;
  const safe = step.safe.length;
  const isReduced = step.numbers.some(({ shows, needs }) => shows !== needs);
  switch (step.kind) {
    case "single":
      if (safe === 0) return text.full(first.shows);
      return first.shows === 0 ? text.blank(safe) : text.met(first.shows, safe);
    case "pair":
      return text[step.mines.length === 0 ? "inside" : "overlap"]({
        first: nameOf(text, grid, first, second),
        second: nameOf(text, grid, second, first),
        allows: first.needs,
        needs: second.needs,
        isReduced: second.needs !== second.shows,
        mines: step.mines.length,
        safe,
      });
    case "cases":
      return text.cases(safe);
    case "count":
      if (step.form === "none-left") return text.noneLeft(safe);
      return step.form === "all-placed"
        ? text.allPlaced(step.minesLeft, step.numbers.length, safe)
        : text.countCases(step.minesLeft, safe);
    default:
      return text.pattern(step.kind, isReduced, safe);
  }
}

function premiseSentences(text: CoachText, grid: Grid, premises: Step[]): string[] {
  if (premises.length === 0) return [];
  if (premises.some(({ kind }) => kind !== "single")) return [text.premises];
  return [premises.length === 1 ? stepSentence(text, grid, premises[0]) : text.allFull];
}

/** A hint in plain words, which refer to the marks of `hintMarks`. Unexplained, it only says where to look. */
export function hintSentence(text: CoachText, grid: Grid, hint: Hint, isExplained = true): string {
  if (hint.kind === "guess") return text.guess(percentOf(hint.odds));
  if (!("safe" in hint)) return text[hint.kind];
  const { wrongFlags, numbers, premises } = hint;
  if (!isExplained) {
    return text.join([
      ...(wrongFlags.length > 0 ? [text.lookAtFlag] : []),
      ...(numbers.length > 0 ? [text.look(numbers.length)] : []),
      ...(hint.kind === "count" ? [text.lookAtCount] : []),
    ]);
  }
  return text.join([
    ...(wrongFlags.length > 0 ? [text.wrongFlags(wrongFlags.length)] : []),
    ...premiseSentences(text, grid, premises),
    stepSentence(text, grid, hint),
  ]);
}

/** Why the cell that was hit had to be a mine. */
export function mineSentence(text: CoachText, grid: Grid, { step, numbers, technique }: Loss): string {
  if (technique === "count") return text.mineByCount;
  if (!step) return numbers.length > 0 ? text.mineByNumbers : text.mineSomehow;
  const [first, second] = step.numbers;
  if (step.kind === "single") return text.mineByOne(first.shows);
  if (step.kind !== "pair") return text.mineByPattern(step.kind);
  return text.mineByPair({
    first: nameOf(text, grid, first, second),
    second: nameOf(text, grid, second, first),
    allows: first.needs,
    needs: second.needs,
    isReduced: second.needs !== second.shows,
  });
}

/** A loss in plain words, which refer to the marks of `verdictMarks`. */
export function verdictSentence(
  text: CoachText,
  techniques: TechniqueText,
  grid: Grid,
  loss: Verdict,
): string {
  const { verdict, odds, safeCell, technique, wrongFlags } = loss;
  const risk = odds === null ? undefined : percentOf(odds);
  const by = technique && techniques.inSentence[technique];
  const wasSafe = safeCell !== null && !wrongFlags.includes(safeCell) && text.safeBy(by);
  const sentences = {
    slip: [
      technique && safeCell === null
        ? text.slip(mineSentence(text, grid, loss))
        : text.slip(text.mineSomehow),
      wasSafe,
    ],
    "needless-guess": [text.needless(risk), wasSafe],
    "forced-guess": [text.forced(risk)],
    tangled: [text.tangled, wasSafe],
    certain: [],
  }[verdict];
  const chord = wrongFlags.length > 0 && text.trustedFlags(wrongFlags.length);
  return text.join([chord, ...sentences].filter((sentence) => sentence !== false));
}

const MOST_PLACES = 6;

/** Where the marks are, for a player who cannot see them. */
export function placesSentence(text: CoachText, grid: Grid, marks: Marks): string {
  const sentences = (["wrong", "safe", "guess", "mine", "number", "premise"] as const).flatMap((kind) => {
    const cells = [...marks].filter(([, mark]) => mark === kind).map(([cell]) => cellAt(grid, cell));
    const places = cells.slice(0, MOST_PLACES).map(([row, column]) => text.place(row + 1, column + 1));
    return cells.length > 0 ? [text.places(text.marks[kind], places, cells.length - places.length)] : [];
  });
  return text.join(sentences);
}
