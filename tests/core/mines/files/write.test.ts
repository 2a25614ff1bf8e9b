import fc from "fast-check";
import { expect, test } from "vitest";
import { LAYOUT_ROWS } from "../../../../core/mines/board.ts";
import { writeMbf } from "../../../../core/mines/files/mbf.ts";
import { openFile } from "../../../../core/mines/files/open.ts";
import { writeText } from "../../../../core/mines/files/text.ts";
import { writeEvf } from "../../../../core/mines/files/write-evf.ts";
import { FLAG, isOpen, minesRules } from "../../../../core/mines/game.ts";
import { packLayout } from "../../../../core/mines/setup.ts";
import { packPath, unpackPath } from "../../../../core/pointer-path.ts";
import { logEntry, movesOf, stateOf } from "../../../../core/record.ts";
import { parseRows } from "../../../../core/rows.ts";
import { mbf, ROWS } from "./builders.ts";

const layout = parseRows(ROWS, LAYOUT_ROWS);

function recordOf(moves, { board = layout, deal = "safe", flagWin = false, assists = [] } = {}) {
  const mines = board.cells.filter(Boolean).length;
  const setup = { width: board.width, height: board.height, mines, deal, flagWin, layout: packLayout(board) };
  const log = moves.map(([kind, cell, at]) => logEntry({ kind, cell, at })).join("");
  return { v: 1, id: "a", game: "mines", setup, log, assists, startedAt: 1_800_000_000_000 };
}

/** The file as a program that has never heard of us would play it. */
function asAStranger(bytes) {
  const copy = Buffer.from(bytes);
  copy.write("X", copy.indexOf("Dropsweeper"));
  return openFile(copy);
}

const CHORDED = [
  ["flag", 0, 0],
  ["open", 6, 0],
  ["chord", 6, 1234],
];
const FLAGGED = [
  ["open", 6, 0],
  ["flag", 0, 500],
  ["flag", 13, 700],
  ["flag", 14, 900],
];
const marksOf = (bytes) => ({ summary: bytes[1], mode: bytes[9], program: openFile(bytes).program });

const boards = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 2, max: 7 }))
  .chain(([width, height]) =>
    fc
      .uniqueArray(fc.nat(width * height - 1), { minLength: 1, maxLength: Math.min(4, width * height - 1) })
      .map((mines) => {
        const cells = Uint8Array.from({ length: width * height }, (_, cell) => mines.includes(cell));
        return { width, height, cells };
      }),
  );

test("a board is written as MBF and as text, and reads back the same", () => {
  expect(writeMbf(layout)).toEqual(mbf());
  expect(writeText(layout)).toBe("*....\n.....\n...**\n");
  fc.assert(
    fc.property(boards, (board) => {
      expect(openFile(writeMbf(board)).layout).toEqual(board);
      expect(openFile(Buffer.from(writeText(board))).layout).toEqual(board);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a game is written field by field as EVF version 4 has it", () => {
  const texts = Buffer.from("Dropsweeper\0艾达\0\0\0").toString("hex");
  const [start, end] = [0, 700_000].map((after) => (1.8e15 + after).toString(16).padStart(16, "0"));
  const expected = `04 b0 00 03 05 0003 10 0000 0002 000002bc 5858 ${start} ${end} ${texts} 0000 8006 0000
    02 00 0038 0008  03 00 0000 0000  ff 02bc  02 00 ffd0 0020  03 00 0000 0000  00 0000`;
  const bytes = writeEvf(
    recordOf([
      ["open", 3, 0],
      ["open", 10, 700],
    ]),
    "艾达",
  );
  expect(Buffer.from(bytes).toString("hex")).toBe(expected.replace(/\s/g, ""));
});

test("pre-flags and chords read back as the same record", () => {
  const record = recordOf(CHORDED, { deal: "no-guess" });
  expect(openFile(writeEvf(record)).record).toEqual({ ...record, id: "imported" });
});

test("only an unassisted clearing is marked fair, and none official", () => {
  const marks = (moves, options) => marksOf(writeEvf(recordOf(moves, options)));
  expect(marks(CHORDED, { deal: "opening" })).toEqual({ summary: 0xa0, mode: 4, program: "Dropsweeper" });
  expect(marks(CHORDED, { assists: ["seen"] })).toEqual({
    summary: 0x80,
    mode: 1,
    program: "Dropsweeper (seen)",
  });
  expect(marks(CHORDED, { assists: ["hint", "undo"] })).toEqual({
    summary: 0x80,
    mode: 2,
    program: "Dropsweeper (hint, undo)",
  });
  expect(marks(FLAGGED, { flagWin: true })).toEqual({
    summary: 0x80,
    mode: 0,
    program: "Dropsweeper (won by flags)",
  });
  expect(marks([["open", 0, 0]]).summary).toBe(0x10);
});

test("a win by flags has only the clicks that were made, and reads back as a win", () => {
  const record = recordOf(FLAGGED, { flagWin: true, assists: ["odds"] });
  const bytes = writeEvf(record);
  expect(openFile(bytes).record).toEqual({ ...record, id: "imported" });
  expect(asAStranger(bytes).record.log).toBe(record.log);
  expect([...bytes.subarray(-5)]).toEqual([82, 0, 0, 0, 0]);
});

test("a game whose first click was undone does not begin with a pause", () => {
  const bytes = Buffer.from(
    writeEvf(
      recordOf([
        ["open", 6, 0],
        ["undo", 0, 100],
        ["open", 3, 900],
        ["open", 10, 1000],
      ]),
    ),
  );
  // The mines, no metrics, then a move.
  expect(bytes.toString("hex")).toContain("8006 0000 01 00 0038 0008 ff 0384 02".replaceAll(" ", ""));
  expect(openFile(bytes)).toMatchObject({ status: "won", timeMs: 1000 });
});

test("a right click on a number does not take away the mark of a game without flags", () => {
  const record = recordOf([
    ["open", 3, 0],
    ["flag", 1, 100],
    ["open", 10, 200],
  ]);
  expect(writeEvf(record)[1]).toBe(0xb0);
});

test("the pointer's path is written, and a click is where the pointer was", () => {
  const record = recordOf([
    ["open", 3, 0],
    ["flag", 0, 300],
    ["open", 10, 700],
  ]);
  const path = [
    { at: 0, x: 50, y: 3 },
    { at: 100, x: 40, y: 20 },
    { at: 690, x: 2, y: 47 },
  ];
  const back = openFile(writeEvf(record, "", packPath(path)));
  expect(back.record.log).toBe(record.log);
  // The flag was set by a key, away from the pointer.
  expect(unpackPath(back.path)).toEqual(path.toSpliced(2, 0, { at: 300, x: 8, y: 8 }));
});

test("a game of over five hours keeps its times", () => {
  const record = recordOf([
    ["open", 3, 0],
    ["open", 10, 20_000_001],
  ]);
  expect(openFile(writeEvf(record)).record).toEqual({ ...record, id: "imported" });
});

test("any game reads back with the same cells open and flagged, result and time", () => {
  const kinds = fc.constantFrom("open", "chord", "chord", "flag", "flag", "question", "undo");
  const steps = fc.array(fc.tuple(kinds, fc.nat(48), fc.nat(900)), {
    minLength: 5,
    maxLength: 60,
    size: "max",
  });
  const seen = (record) =>
    [...stateOf(minesRules, record).faces].map((face) => (isOpen(face) || face === FLAG ? face : "."));
  fc.assert(
    fc.property(boards, steps, fc.boolean(), (board, wanted, flagWin) => {
      const moves = [];
      let at = 0;
      for (const [kind, cell, wait] of wanted) {
        const { status } = stateOf(minesRules, recordOf(moves, { board, flagWin }));
        if (status === "won" || status === "lost") break;
        at = status === "ready" ? 0 : at + wait;
        moves.push([kind, cell % board.cells.length, at]);
      }
      const record = recordOf(moves, { board, flagWin });
      const { status } = stateOf(minesRules, record);
      const timeMs = status === "ready" ? 0 : movesOf(minesRules, record.log).at(-1).at;
      const back = openFile(writeEvf(record));
      expect([back.status, back.timeMs, seen(back.record)]).toEqual([status, timeMs, seen(record)]);
      const isByFlags = status === "won" && stateOf(minesRules, record).safeLeft > 0;
      expect(asAStranger(writeEvf(record))).toMatchObject({ status: isByFlags ? "playing" : status, timeMs });
    }),
    { seed: 1, numRuns: 300 },
  );
});
