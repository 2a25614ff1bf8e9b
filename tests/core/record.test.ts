import fc from "fast-check";
import { expect, test } from "vitest";
import { LAYOUT_ROWS } from "../../core/mines/board.ts";
import { minesRules } from "../../core/mines/game.ts";
import { laidSetup } from "../../core/mines/setup.ts";
import { entriesOf, isLog, latestStates, logEntry, movesOf, stateOf } from "../../core/record.ts";
import { parseRows } from "../../core/rows.ts";

const setup = laidSetup(
  parseRows(["*......", ".......", "....*..", ".......", ".*.....", "......*"], LAYOUT_ROWS),
);
const entries = fc.array(
  fc.record(
    { kind: fc.constantFrom(...minesRules.kinds, "undo"), cell: fc.nat(41), at: fc.nat() },
    { noNullPrototype: true },
  ),
  { maxLength: 30 },
);
const holds = (property) => fc.assert(fc.property(entries, property), { seed: 3, numRuns: 200 });

test("a log reads back as it was written", () => {
  holds((written) => {
    const log = written.map(logEntry).join("");
    expect([entriesOf(minesRules, log), isLog(minesRules, log, 42)]).toEqual([written, true]);
  });
});

test.each(["o0.0", "o00.0;", "o0.01;", "x0.0;", "o16.0;", "o.0;", "o0.;", "O0.0;", "o0.0;;", "oo0.0;0.0;"])(
  "%s is no log",
  (log) => {
    expect(isLog(minesRules, log, 42)).toBe(false);
  },
);

test("the quick replay, and the states kept for undo, are those of playing move by move", () => {
  holds((written) => {
    const record = { setup, log: written.map(logEntry).join("") };
    const states = [minesRules.start(setup)];
    for (const move of movesOf(minesRules, record.log))
      states.push(minesRules.apply(states.at(-1), move).state);
    expect(stateOf(minesRules, record)).toEqual(states.at(-1));
    expect(latestStates(minesRules, record, 3)).toEqual(states.slice(-4));
  });
});
