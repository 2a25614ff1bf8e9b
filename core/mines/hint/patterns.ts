import { BIT_COUNT, OPEN } from "../odds/clues.ts";
import { proofOf, type Step, type View } from "./step.ts";

const PATTERNS = [
  { kind: "1-2-1", needs: [1, 2, 1], mined: 1 },
  { kind: "1-2-2-1", needs: [1, 2, 2, 1], mined: 2 },
] as const;

/** The three neighbours on one side of a cell, as a mask of `Clues.around`. */
const ABOVE = 0b001_001_001;
const BELOW = 0b100_100_100;
const LEFT = 0b000_000_111;
const RIGHT = 0b111_000_000;

/** Numbers that need every unknown cell around them. */
export function fullNumbers(view: View): Step[] {
  const { clues } = view;
  return clues
    .frontier()
    .filter((number) => clues.need[number] === BIT_COUNT[clues.around[number]])
    .map((number) => ({ kind: "single", ...proofOf(view, [number], [], clues.unknownAround(number)) }));
}

/** Numbers that have all their mines. */
export function metNumbers(view: View): Step[] {
  const { clues } = view;
  return clues
    .frontier()
    .filter((number) => clues.need[number] === 0)
    .map((number) => ({ kind: "single", ...proofOf(view, [number], clues.unknownAround(number), []) }));
}

/** All that two overlapping numbers prove. */
export function pairs(view: View): Step[] {
  const { clues } = view;
  const steps: Step[] = [];
  for (const first of clues.frontier()) {
    if (clues.need[first] === 0) continue;
    const firstCells = clues.unknownAround(first);
    for (const second of new Set(firstCells.flatMap((cell) => clues.knownAround(cell, OPEN)))) {
      if (second === first || clues.need[second] < clues.need[first]) continue;
      const secondCells = clues.unknownAround(second);
      const mines = secondCells.filter((cell) => !firstCells.includes(cell));
      if (mines.length !== clues.need[second] - clues.need[first]) continue;
      const safe = firstCells.filter((cell) => !secondCells.includes(cell));
      if (safe.length + mines.length === 0) continue;
      const shared = firstCells.filter((cell) => secondCells.includes(cell));
      steps.push({ kind: "pair", shared, ...proofOf(view, [first, second], safe, mines) });
    }
  }
  return steps;
}

/** Each 1-2-1 and 1-2-2-1 whose 2s touch unknown cells on one side only. */
export function patterns(view: View): Step[] {
  const { clues } = view;
  const { width } = view.position;
  const sides = new Map([
    [ABOVE, { along: 1, facing: -width }],
    [BELOW, { along: 1, facing: width }],
    [LEFT, { along: width, facing: -1 }],
    [RIGHT, { along: width, facing: 1 }],
  ]);
  const steps: Step[] = [];
  for (const firstTwo of clues.frontier()) {
    const wall = clues.around[firstTwo];
    const side = sides.get(wall);
    if (!side) continue;
    for (const { kind, needs, mined } of PATTERNS) {
      const line = needs.map((_, place) => firstTwo + (place - 1) * side.along);
      // A 2 with a whole wall has a neighbour on each side, so the line cannot run off the board.
      const fits = line.every(
        (cell, place) =>
          clues.known[cell] === OPEN &&
          clues.need[cell] === needs[place] &&
          (needs[place] === 1 || clues.around[cell] === wall),
      );
      if (!fits) continue;
      const mines = line.filter((_, place) => needs[place] === mined).map((cell) => cell + side.facing);
      const touched = new Set(line.flatMap((cell) => clues.unknownAround(cell)));
      const safe = [...touched].filter((cell) => !mines.includes(cell));
      steps.push({ kind, ...proofOf(view, line, safe, mines) });
    }
  }
  return steps;
}
