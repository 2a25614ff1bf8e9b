import { type Random, seededRandom } from "../../random.ts";
import type { OnProgress } from "../../search.ts";
import type { Layout, Size } from "../board.ts";
import { Field } from "./field.ts";
import { repairPass } from "./repair.ts";
import { Rivals } from "./rivals.ts";
import { sparedCells } from "./scatter.ts";
import { clearByLogic } from "./solver.ts";

const MOST_SNAGS = 1.5;
const BUDGET = 6_000_000;
const POSITION_BUDGET = 200_000;

export function dealNoGuess(
  size: Size,
  start: number,
  seed: string,
  onProgress?: OnProgress,
): Layout | undefined {
  const random = seededRandom(seed);
  const field = new Field(size);
  const rivals = new Rivals(field);
  const spared = sparedCells(size, start, "opening");
  const room = field.spots.filter((_, cell) => !spared.includes(cell));
  const area = field.spots.length;
  const draw = (rounds: number): boolean => {
    for (let round = 0; round < rounds && rivals.steps < BUDGET; round++) {
      layMines(field, room, size.mines, random);
      field.begin(start);
      if (clearByLogic(field, rivals, POSITION_BUDGET)) return true;
    }
    return false;
  };
  if (area * (size.mines / area) ** 4 <= MOST_SNAGS && draw(500)) return field.toLayout();
  layMines(field, room, size.mines, random);
  for (let pass = 0; pass < 1000; pass++) {
    onProgress?.(pass / 1000);
    if (repairPass(field, start, 1 + pass / 20, random)) return field.toLayout();
  }
  return draw(BUDGET / area) ? field.toLayout() : undefined;
}

/** Every choice of `mines` spots from `room` is equally likely, whatever order `room` is in. */
function layMines(field: Field, room: Int16Array, mines: number, random: Random): void {
  field.removeMines();
  for (let laid = 0; laid < mines; laid++) {
    const place = laid + random(room.length - laid);
    const spot = room[place];
    room[place] = room[laid];
    room[laid] = spot;
    field.toggleMine(spot);
  }
}
