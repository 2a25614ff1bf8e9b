import { expect, test } from "vitest";
import { POSITION_ROWS } from "../../../../core/mines/board.ts";
import { lessonExercise } from "../../../../core/mines/learn/lessons.ts";
import { sittingExercise } from "../../../../core/mines/learn/sitting.ts";
import { seededRandom } from "../../../../core/random.ts";
import { formatRows } from "../../../../core/rows.ts";

test("a symmetric position of the player's own never returns as it was", () => {
  const own = { technique: "1-2", day: 1, rows: "....../....../122221/000000", mines: 5 } as const;
  const random = seededRandom("turned");
  const shown = Array.from({ length: 60 }, () => {
    const { position, isOwn } = sittingExercise({ technique: "1-2", own }, random);
    expect(isOwn).toBe(true);
    return formatRows(position, POSITION_ROWS.alphabet).join("/");
  });
  expect(shown).not.toContain(own.rows);
  expect(new Set(shown).size).toBe(3);
});

test("the first lesson always leaves a mine unflagged, so that a click can be wrong", () => {
  const random = seededRandom("first");
  for (let count = 0; count < 400; count++) {
    const { given, mines } = lessonExercise("numbers", 0, random);
    expect(given.length).toBeLessThan(mines);
  }
});
