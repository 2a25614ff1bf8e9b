import { expect, test } from "vitest";
import { mines } from "../../../../core/index.ts";
import { TECHNIQUES } from "../../../../core/mines/learn/technique.ts";
import { positionOf } from "../brute-force.ts";
import { around, byCases, byPairs, bySingles, groupsOf, minedByTotal } from "../deal/obvious-solver.ts";

const SEEDS = 25;

/** The numbers, less what is known. */
function cluesOf(position, known = new Map()) {
  return [...position.cells.entries()]
    .filter(([, shows]) => shows < 9)
    .map(([cell, shows]) => {
      const covered = around(position, cell).filter((near) => position.cells[near] === 9);
      const mines = shows - covered.filter((near) => known.get(near) === 1).length;
      return { shows, mines, cells: covered.filter((near) => !known.has(near)) };
    })
    .filter(({ cells }) => cells.length > 0);
}

/** The safe cells that the rules find, with the mines that they prove on the way. */
function safeBy(position, ...rules) {
  const known = new Map();
  for (let size = -1; size < known.size; ) {
    size = known.size;
    for (const rule of rules)
      for (const [cell, mine] of rule(cluesOf(position, known))) known.set(cell, mine);
  }
  return [...known].filter(([, mine]) => !mine).map(([cell]) => cell);
}

const unreduced = (clues) => clues.filter(({ shows, mines }) => shows === mines);
const byOnes = (clues) => byPairs(unreduced(clues).filter(({ shows }) => shows === 1));
const byPlainPairs = (clues) => byPairs(unreduced(clues));
const byNumbers = (clues) =>
  groupsOf(clues).flatMap((group) => {
    const mined = new Set([...minedByTotal(group, clues).values()].flatMap((cells) => [...cells]));
    return group.filter((cell) => !mined.has(cell)).map((cell) => [cell, 0]);
  });

/** For each technique: the logic that must find nothing, and the logic that must find every safe cell. */
const LOGIC = {
  single: [[], [bySingles]],
  "1-1": [[bySingles], [bySingles, byPlainPairs]],
  "1-2": [
    [bySingles, byOnes],
    [bySingles, byPlainPairs],
  ],
  "1-2-1": [
    [bySingles, byOnes],
    [bySingles, byPlainPairs],
  ],
  "1-2-2-1": [
    [bySingles, byOnes],
    [bySingles, byPlainPairs],
  ],
  reduction: [
    [bySingles, byPlainPairs],
    [bySingles, byPairs],
  ],
  chain: [[bySingles, byPairs], [byNumbers]],
  count: [[byNumbers]],
};

const linesOf = (rows) => [
  ...rows,
  ...Array.from(rows[0], (_, column) => rows.map((row) => row[column]).join("")),
];
const inOrder = (cells) => cells.toSorted((a, b) => a - b);

test.each(TECHNIQUES)("a %s drill has an exact answer that no easier logic finds", (technique) => {
  const seen = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    const drill = mines.drill({ technique, seed: `${seed}` });
    const position = positionOf(drill.position);
    const shown = drill.position.join("/");
    const safe = drill.safe.map(([row, column]) => row * position.width + column);
    const covered = [...position.cells.keys()].filter((cell) => position.cells[cell] === 9);
    const [easier, enough] = LOGIC[technique];
    expect(Math.max(position.width, position.height)).toBeLessThanOrEqual(9);
    expect(safe.length, shown).toBeGreaterThan(0);
    expect(safe, shown).toEqual(byCases(cluesOf(position), covered, drill.mines).map(([cell]) => cell));
    expect(safeBy(position, ...easier), shown).toEqual([]);
    if (enough) expect(inOrder(safeBy(position, ...enough)), shown).toEqual(safe);
    if (technique.startsWith("1")) {
      const digits = technique.replaceAll("-", "");
      expect(linesOf(drill.position).join("/"), shown).toMatch(
        new RegExp(`${digits}|${[...digits].reverse().join("")}`),
      );
    }
    seen.add(shown);
  }
  expect(seen.size).toBeGreaterThanOrEqual(SEEDS - 1);
});

test("a seed gives one drill, and patterns lie both across and down", () => {
  const positions = Array.from(
    { length: 12 },
    (_, seed) => mines.drill({ technique: "1-2-2-1", seed: `${seed}` }).position,
  );
  expect(mines.drill({ technique: "1-2-2-1", seed: "3" }).position).toEqual(positions[3]);
  expect(new Set(positions.map((rows) => rows.join("/").includes("1221")))).toEqual(new Set([true, false]));
});

test.each([
  [{ technique: "2-3", seed: "" }, /technique must be one of "single", .* not "2-3"/],
  [{ technique: "constructor", seed: "" }, /technique must be/],
  [{ technique: "1-2", seed: 7 }, /seed must be a string, not 7/],
  [undefined, /must be an object/],
])("drill(%j) names its fault", (options, message) => {
  expect(() => mines.drill(options)).toThrow(message);
});
