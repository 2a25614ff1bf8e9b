import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LAYOUT_ROWS } from "../../../core/mines/board.ts";
import { openFile } from "../../../core/mines/files/open.ts";
import { minesRules } from "../../../core/mines/game.ts";
import { reviewMines } from "../../../core/mines/review.ts";
import { laidSetup } from "../../../core/mines/setup.ts";
import { logEntry, movesOf } from "../../../core/record.ts";
import { parseRows } from "../../../core/rows.ts";
import { isRecord } from "../../../core/save.ts";
import { hasSamples, sampleLines, samplePath } from "../../samples.ts";

/** Moves as "open 3", "flag 0 at 5000"; without a time, each comes 200 ms after the last. */
function review(rows, moves, start) {
  let at = -200;
  const log = moves.map((move) => {
    const [kind, cell, , time] = move.split(" ");
    at = time ? Number(time) : at + 200;
    return logEntry({ kind, cell: Number(cell), at });
  });
  const setup = { ...laidSetup(parseRows(rows, LAYOUT_ROWS), "safe", start), flagWin: false };
  return reviewMines({ setup, log: log.join("") });
}
const verdicts = (...game) => review(...game).map(({ verdict, waste }) => waste ?? verdict);

describe("opening a cell", () => {
  test("is certain when the count of mines proves it", () => {
    expect(verdicts(["*..."], ["open 1", "open 3"])).toEqual(["first", "certain"]);
  });

  test("is a needless guess although it survives, and the safe cell is shown with its reason", () => {
    const [, guess] = review(["*..."], ["open 1", "open 2"]);
    expect(guess).toMatchObject({ verdict: "needless-guess", odds: 0.5, safeCell: 3, hint: { safe: [3] } });
  });

  test("is a forced guess although it loses, where no cell is provably safe", () => {
    expect(review(["*.."], ["open 1", "open 0"])[1]).toEqual({
      verdict: "forced-guess",
      odds: 0.5,
      safeCell: null,
    });
  });

  test("is a slip on a provable mine", () => {
    expect(verdicts(["..*.."], ["open 0", "open 2"])).toEqual(["first", "slip"]);
  });

  test("by a chord is judged by the numbers, not by the flag that it trusts", () => {
    expect(verdicts(["*.."], ["open 1", "flag 0", "chord 1"])).toEqual([
      "first",
      "unproven-flag",
      "forced-guess",
    ]);
  });

  test("away from a marked start is a needless guess", () => {
    expect(review(["..*.."], ["open 3"], 0)[0]).toMatchObject({ verdict: "needless-guess", safeCell: 0 });
  });

  test("is judged alike on any two layouts that look alike", () => {
    const moves = ["open 1", "open 2"];
    expect(review(["*..."], moves)).toEqual(review(["..*."], moves));
  });
});

test("a flag is certain on a provable mine, and a slip on a provably safe cell", () => {
  const [, right, wrong] = review(["..*.."], ["open 0", "flag 2", "flag 4"]);
  expect(right.verdict).toBe("certain");
  expect(wrong).toMatchObject({ verdict: "slip", hint: { wrongFlags: [4] } });
});

test("each wasted click says why", () => {
  const moves = ["open 0", "open 0", "chord 1", "flag 2", "open 2", "flag 2"];
  expect(verdicts(["..*.."], moves)).toEqual(["first", "idle", "flags", "certain", "flagged", "unflagged"]);
});

test("an undone move is not reviewed", () => {
  expect(verdicts(["*..."], ["open 1", "open 0", "undo 0", "open 3"])).toEqual(["first", "certain"]);
});

describe("pauses", () => {
  const fidget = (waits) => {
    let at = 0;
    const moves = waits.map((wait) => {
      at += wait;
      return `question 4 at ${at}`;
    });
    return review(["..*.."], ["open 0", ...moves]).slice(1);
  };

  test("are the three longest waits, each with the deduction that was there", () => {
    const moves = fidget([200, 4000, 200, 2000, 200, 9000, 200, 3000, 200]);
    expect(moves.flatMap(({ pauseMs }) => pauseMs ?? [])).toEqual([4000, 9000, 3000]);
    expect(moves[1].hint.safe).toEqual([3, 4]);
  });

  test("are none for a player who is evenly slow", () => {
    expect(fidget([5000, 6000, 5500, 7000]).filter(({ pauseMs }) => pauseMs)).toEqual([]);
  });
});

test("any play gets a review of each move, in which what is called safe is safe", () => {
  const move = fc.tuple(fc.constantFrom("open", "open", "chord", "flag", "question"), fc.nat(19));
  const mines = fc.uniqueArray(fc.nat(19), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(mines, fc.array(move, { maxLength: 30, size: "max" }), (laid, moves) => {
      const rows = Array.from({ length: 20 }, (_, cell) => (laid.includes(cell) ? "*" : "."))
        .join("")
        .match(/.{5}/g);
      const judged = review(
        rows,
        moves.map((each) => each.join(" ")),
      );
      expect(judged).toHaveLength(moves.length);
      judged.forEach(({ verdict, safeCell, hint }, place) => {
        const [kind, cell] = moves[place];
        for (const safe of [safeCell, ...(hint?.safe ?? [])]) expect(laid).not.toContain(safe);
        if (kind === "chord" || !/certain|slip/.test(verdict)) return;
        expect(laid.includes(cell)).toBe((kind === "flag") === (verdict === "certain"));
      });
    }),
    { seed: 7, numRuns: 300 },
  );
});

test.skipIf(!hasSamples)("players' won replays are reviewed to the end, and open no provable mine", () => {
  for (const { file, won } of sampleLines("mines/files/index.jsonl").filter(({ timeMs }) => timeMs)) {
    const { record } = openFile(readFileSync(samplePath(`mines/files/${file}`)), file);
    expect(isRecord(minesRules, record)).toBe(true);
    const shares = [];
    const judged = reviewMines(record, (share) => shares.push(share));
    expect(judged).toHaveLength(movesOf(minesRules, record.log).length);
    expect(shares.at(-1)).toBe((judged.length - 1) / judged.length);
    if (won) expect(judged.filter(({ odds }) => odds === 1)).toEqual([]);
  }
});
