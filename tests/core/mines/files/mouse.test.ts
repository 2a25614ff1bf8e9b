import { expect, test } from "vitest";
import { openFile } from "../../../../core/mines/files/open.ts";
import { avf, evf, faultOf, movesIn, rawvf, rmv } from "./builders.ts";

// * 1 . . .
// 1 1 1 2 2
// . . 1 * *
const START = "0 lc 1 1, 0 lr 1 1";
const FLAG = "10 rc 0 0, 20 rr 0 0";
const timed = (events) => events.replace(/(^|, )/g, "$130 ");
const after = (events, write = rawvf, options = {}) =>
  movesIn(write({ script: `${START}, ${timed(events)}`, ...options })).replace(/^open 1 1,? ?/, "");

test.each([
  ["a click opens where it is released", "lc 0 0, lr 0 1", "open 0 1"],
  ["a release without a press does nothing", "lr 0 1, rr 0 1", ""],
  ["a left click on a number is wasted, not a chord", "lc 1 1, lr 1 1", "open 1 1"],
  ["a right click on a number is wasted", "rc 1 1, rr 1 1", "flag 1 1"],
  ["a flag goes down on the press", "rc 0 0, rr 0 1", "flag 0 0"],
  ["both buttons chord once, left up first", "lc 1 1, rc 1 1, lr 1 1, rr 0 1", "chord 1 1"],
  ["both buttons chord once, right up first", "rc 1 1, lc 1 1, rr 1 1, lr 0 1", "chord 1 1"],
  ["the right button flags nothing while the left is down", "lc 0 0, rc 0 0, rr 0 0, lr 0 0", "chord 0 0"],
  ["a 1.5 click flags, then chords", "rc 0 0, lc 1 1, lr 1 1, rr 1 1", "flag 0 0, chord 1 1"],
  ["a held right button chords again", "rc 1 1, lc 1 1, lr 1 1, lc 0 1, lr 0 1", "chord 1 1, chord 0 1"],
  ["the middle button chords", "mc 0 0, mr 1 1", "chord 1 1"],
  ["so does a click with Shift", "sc 1 1, lr 1 1, lc 0 1, lr 0 1", "chord 1 1, open 0 1"],
  ["question marks can be switched on", "rc 0 0, rr 0 0, mt 0 0, rc 0 0", "flag 0 0, question 0 0"],
])("%s", (_, events, moves) => {
  expect(after(events)).toBe(moves);
});

test("flags on exactly the mines do not win", () => {
  const script = `${START}, ${FLAG}, 30 rc 2 4, 40 rr 2 4, 50 rc 2 3, 60 rr 2 3`;
  expect(openFile(rawvf({ script })).status).toBe("playing");
});

test("with question marks on, the right button goes round three faces", () => {
  const clicks = Array(4).fill("rc 0 0, rr 0 0").join(", ");
  const round = "flag 0 0, question 0 0, question 0 0, flag 0 0";
  expect(after(clicks, rawvf, { headers: ["QuestionMarks: on"] })).toBe(round);
  expect(after(clicks, avf, { questions: true })).toBe(round);
  expect(after(clicks, rmv, { questions: 1 })).toBe(round);
  expect(after(clicks, avf)).toBe("flag 0 0, flag 0 0, flag 0 0, flag 0 0");
});

test.each([0, 0x80])("EVF's question-mark bit of %d is read as the game bears out", (settings) => {
  for (const clicks of [3, 4]) {
    // Three clicks leave a flag without question marks, and four leave one with them.
    const marks = Array(clicks).fill("rc 0 0, rr 0 0").join(", ");
    const script = `${START}, ${timed(`${marks}, mc 1 1, mr 1 1`)}`;
    expect(openFile(evf({ script, settings, timeMs: 30 })).status).toBe("won");
  }
});

test("EVF's toggles, double presses and pre-flags", () => {
  expect(after("l 0 1, l 0 1, r 0 0, r 0 0, r 0 0, r 0 0, m 1 1, m 1 1", evf)).toBe(
    "open 0 1, flag 0 0, flag 0 0, chord 1 1",
  );
  expect(after("lc 1 1, cc 1 1, rr 1 1, lr 1 1, rc 1 1, cc 1 1, lr 1 1", evf)).toBe("chord 1 1, chord 1 1");
  expect(movesIn(evf({ script: `0 pf 0 0, ${START}` }))).toBe("flag 0 0, open 1 1");
});

test("a chord on a blank opens a cell that lost its flag, except in EVF", () => {
  const events = "rc 0 4, rr 0 4, lc 0 2, lr 0 2, rc 0 4, rr 0 4, mc 0 3, mr 0 3";
  expect(after(events)).toMatch(/chord 0 3$/);
  expect(after(events, evf)).toMatch(/open 0 3$/);
});

test("RAWVF's SuperClick chords on a left click", () => {
  expect(after("rc 0 0, rr 0 0, lc 1 1, lr 1 1", rawvf, { headers: ["SuperClick: On"] })).toBe(
    "flag 0 0, chord 1 1",
  );
});

test("only old Arbiters open a cell with a chord's last release", () => {
  const events = "lc 0 1, rc 0 1, rr 0 1, lr 0 1";
  expect(after(events, avf, { version: 44 })).toBe("chord 0 1, open 0 1");
  expect(after(events, avf, { version: 45 })).toBe("chord 0 1");
});

test("RMV starts with its pre-flags and a release", () => {
  expect(movesIn(rmv({ preFlags: [[0, 0]], script: "0 lr 1 1" }))).toBe("flag 0 0, open 1 1");
});

test("Viennasweeper's middle button blocks the others", () => {
  expect(after("mc 1 1, rc 0 0, rr 0 0, lc 0 1, lr 0 1, mr 1 1", rmv)).toBe("chord 1 1");
});

test("what an RMV shows reveals left-click chords and openings that sweep flags away", () => {
  expect(after("rc 0 0, rr 0 0, lc 1 1, lr 1 1, shown 0 1", rmv)).toBe("flag 0 0, chord 1 1");
  expect(after("rc 0 4, rr 0 4, lc 0 2, lr 0 2, shown 0 4", rmv)).toBe(
    "flag 0 4, open 0 2, flag 0 4, open 0 4",
  );
  expect(after("lc 0 1, lr 0 1, shown 1 0, shown 2 0", rmv)).toBe("open 0 1");
});

test("a mode with moves of its own is refused unless ours finish the game", () => {
  expect(faultOf(evf({ mode: 11, script: START }))).toMatchObject({ cause: "variant" });
  expect(openFile(evf({ mode: 11 })).status).toBe("won");
});
