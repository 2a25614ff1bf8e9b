import fc from "fast-check";
import { expect, test } from "vitest";
import { timelineOf } from "../../../components/drops/timeline.ts";
import { DIRECTIONS } from "../../../core/drops/cascade.ts";
import { dropsRules } from "../../../core/drops/game.ts";

const SIDE = 6;
const turns = fc
  .tuple(
    fc.constantFrom("instant", "flight"),
    fc.array(fc.constantFrom(0, 1, 2, 3, 3, 4, 4, 4), { minLength: SIDE ** 2, maxLength: SIDE ** 2 }),
    fc.nat(SIDE ** 2 - 1),
  )
  .map(([rules, water, cell]) => {
    const before = dropsRules.start({ rules, width: SIDE, height: SIDE, water: water.join("") });
    const move = { kind: "drop", cell };
    const { state: after, events } = dropsRules.apply(before, move);
    return { move, before, after, events };
  });

function seenAt({ before }, { beats }, time) {
  const cells = [...before.cells];
  for (const { at, cell, water } of beats) if (at <= time) cells[cell] = water;
  return cells;
}

const holds = (check) =>
  fc.assert(
    fc.property(turns, (turn) => check(turn, timelineOf(turn))),
    { seed: 7, numRuns: 150 },
  );

test("a chain ends on the settled board", () =>
  holds((turn, timeline) => {
    expect(seenAt(turn, timeline, Infinity)).toEqual([...turn.after.cells]);
  }));

test("a drop grows a unit at a time, and bursts only when it is overfull", () =>
  holds(({ before }, { beats }) => {
    const cells = [...before.cells];
    for (const { cell, water } of beats) {
      expect(water).toBe(water === 0 && cells[cell] === 5 ? 0 : Math.min(cells[cell] + 1, 5));
      cells[cell] = water;
    }
  }));

test("a droplet is seen to cross only empty cells, and its drop swells as it lands", () =>
  holds((turn, timeline) => {
    for (const { cell, direction, distance, target, leaves, lands } of timeline.flights) {
      const [down, right] = DIRECTIONS[direction];
      for (let step = 1; step < distance; step++) {
        const seen = seenAt(turn, timeline, leaves + ((lands - leaves) * step) / distance);
        expect(seen[cell + step * (down * SIDE + right)]).toBe(0);
      }
      if (target === undefined) continue;
      expect(timeline.beats.some((beat) => beat.cell === target && beat.at === lands)).toBe(true);
    }
  }));
