// What a share code's number means. Codes live on in links, so neither the fields nor their ranges may change.
// A code says nothing of how its board was dealt: anyone can write one, so no such claim could be trusted.

import type { DropsSetup } from "../drops/game.ts";
import { layoutAt, layoutCount, rankOf } from "../mines/ranking.ts";
import { laidSetup, layoutOf, type MinesSetup } from "../mines/setup.ts";
import { CodeFault, seal, unseal } from "./envelope.ts";

export type SharedBoard =
  | { readonly game: "mines"; readonly setup: MinesSetup }
  | { readonly game: "drops"; readonly setup: DropsSetup };

/** A value, and how many values its field can hold. */
type Field = readonly [value: number | bigint, range: number | bigint];
/** Takes the next field off the number. */
type Take = (range: number | bigint) => bigint;

const MINES_SIDES = 100;
const DROPS_SIDES = 12;
const WATER_LEVELS = 5;
const RULES = ["instant", "flight"] as const;
const [NO_RESULT, OWN_RESULT, ASSISTED_RESULT, RESULT_KINDS] = [0, 1, 2, 3];

function minesFields(setup: MinesSetup): Field[] {
  const { width, height, mines, start = -1 } = setup;
  const cells = width * height;
  return [
    [width - 1, MINES_SIDES],
    [height - 1, MINES_SIDES],
    [mines, cells],
    [start + 1, cells + 1],
    [rankOf(layoutOf(setup).cells, mines), layoutCount(cells, mines)],
  ];
}

function takeMines(take: Take): SharedBoard {
  const width = Number(take(MINES_SIDES)) + 1;
  const height = Number(take(MINES_SIDES)) + 1;
  const count = width * height;
  const mines = Number(take(count));
  const start = Number(take(count + 1)) - 1;
  const cells = layoutAt(take(layoutCount(count, mines)), count, mines);
  if (mines === 0 || cells[start]) throw new CodeFault("damaged");
  return { game: "mines", setup: laidSetup({ width, height, cells }, "safe", start < 0 ? undefined : start) };
}

const dropsFields = ({ width, height, rules, water }: DropsSetup): Field[] => [
  [width - 1, DROPS_SIDES],
  [height - 1, DROPS_SIDES],
  [RULES.indexOf(rules), RULES.length],
  ...Array.from(water, (units): Field => [Number(units), WATER_LEVELS]),
];

function takeDrops(take: Take): SharedBoard {
  const width = Number(take(DROPS_SIDES)) + 1;
  const height = Number(take(DROPS_SIDES)) + 1;
  const rules = RULES[Number(take(RULES.length))];
  const water = Array.from({ length: width * height }, () => take(WATER_LEVELS)).join("");
  if (!/[1-4]/.test(water)) throw new CodeFault("damaged");
  return { game: "drops", setup: { width, height, rules, water } };
}

/** The code of a board that is dealt, with its start cell and the result to beat, where it has them. */
export function writeCode({ game, setup }: SharedBoard): string {
  const { toBeat, toBeatAssisted } = setup;
  const result = toBeat === undefined ? NO_RESULT : toBeatAssisted ? ASSISTED_RESULT : OWN_RESULT;
  const fields: Field[] = [
    ...(game === "mines" ? minesFields(setup) : dropsFields(setup)),
    [result, RESULT_KINDS],
  ];
  const number = fields.reduceRight(
    (rest, [value, range]) => rest * BigInt(range) + BigInt(value),
    BigInt(toBeat ?? 0),
  );
  return seal({ kind: game === "mines" ? "M1" : "D1", number });
}

/** Reads a code, a link, or a message that holds either. Throws a `CodeFault`. */
export function readCode(text: string): SharedBoard {
  const { kind, number } = unseal(text);
  if (kind !== "M1" && kind !== "D1") throw new CodeFault("newer");
  let rest = number;
  const take: Take = (range) => {
    const value = rest % BigInt(range);
    rest /= BigInt(range);
    return value;
  };
  const board = kind === "M1" ? takeMines(take) : takeDrops(take);
  const result = Number(take(RESULT_KINDS));
  if (result === NO_RESULT) return board;
  const toBeat = Number(rest);
  if (!Number.isSafeInteger(toBeat)) throw new CodeFault("damaged");
  return {
    ...board,
    setup: { ...board.setup, toBeat, toBeatAssisted: result === ASSISTED_RESULT },
  } as SharedBoard;
}
