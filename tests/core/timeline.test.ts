import { expect, test } from "vitest";
import { LAYOUT_ROWS } from "../../core/mines/board.ts";
import { minesRules } from "../../core/mines/game.ts";
import { laidSetup } from "../../core/mines/setup.ts";
import { parseRows } from "../../core/rows.ts";
import { CHECKPOINT_EVERY, timelineOf } from "../../core/timeline.ts";

test("any move is reached in a few steps, with the state that playing from the start gives", () => {
  const setup = laidSetup(parseRows(["*..*..*..*."], LAYOUT_ROWS));
  const moves = Array.from({ length: 40 * CHECKPOINT_EVERY }, (_, place) => ({
    kind: "flag",
    cell: place % 11,
  }));
  let applied = 0;
  const apply = (state, move) => {
    applied++;
    return minesRules.apply(state, move);
  };
  const { stateAt, progress } = timelineOf({ ...minesRules, apply }, setup, moves, ({ flags }) => flags);
  let state = minesRules.start(setup);
  for (let step = 0; step <= moves.length; step++) {
    applied = 0;
    expect(stateAt(step)).toEqual(state);
    expect(applied).toBeLessThan(CHECKPOINT_EVERY);
    expect(progress[step]).toBe(state.flags);
    if (step < moves.length) state = minesRules.apply(state, moves[step]).state;
  }
});
