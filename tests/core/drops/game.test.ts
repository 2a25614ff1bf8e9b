import { describe, expect, test } from "vitest";
import { dropsRules, starsFor, waterOf } from "../../../core/drops/game.ts";

const setupOf = (rows, rules, shots) => ({
  rules,
  width: rows[0].length,
  height: rows.length,
  water: rows.join(""),
  run: shots && { deal: "random", seed: "", level: 3, shots, score: 40 },
});

const after = (setup, ...cells) =>
  cells.reduce(
    (state, cell) => dropsRules.apply(state, { kind: "drop", cell }).state,
    dropsRules.start(setup),
  );

describe("Quick rules", () => {
  test("a click costs a shot, each burst scores, and a chain earns nothing", () => {
    const game = after(setupOf(["44441"], "instant", 15), 0);
    expect(game).toMatchObject({ shots: 14, score: 44, clicks: 1, status: "playing" });
  });

  test("a cleared level pays eight, without limit", () => {
    expect(after(setupOf(["44"], "instant", 30), 0)).toMatchObject({ shots: 37, status: "won" });
  });

  test("the last shot may clear the level", () => {
    expect(after(setupOf(["44"], "instant", 1), 0)).toMatchObject({ shots: 8, status: "won" });
  });

  test("otherwise it ends the run, and the game takes no more clicks", () => {
    const lost = after(setupOf(["41"], "instant", 1), 0);
    expect(lost).toMatchObject({ shots: 0, status: "lost" });
    expect(dropsRules.apply(lost, { kind: "drop", cell: 1 }).state).toBe(lost);
  });

  test("a click on an empty cell makes a drop that must be cleared too", () => {
    const game = after(setupOf(["40", "00"], "instant", 15), 3, 0);
    expect([waterOf(game), game.status]).toEqual(["0001", "playing"]);
  });
});

describe("Classic rules", () => {
  test.each([
    ["441", 9],
    ["4441", 10],
    ["444441", 10],
    ["4444441", 11],
  ])("a chain earns a shot for every full three bursts: %s leaves %i", (row, shots) => {
    expect(after(setupOf([row], "flight", 10), 0).shots).toBe(shots);
  });

  test("a bonus on the last shot keeps the run alive", () => {
    expect(after(setupOf(["4441"], "flight", 1), 0)).toMatchObject({ shots: 1, status: "playing" });
  });

  test("a cleared level pays one more, and the tank holds twenty", () => {
    expect(after(setupOf(["444"], "flight", 10), 0).shots).toBe(11);
    expect(after(setupOf(["444444444"], "flight", 19), 0).shots).toBe(20);
  });
});

describe("a single board", () => {
  test("cannot be lost", () => {
    const clicks = Array.from({ length: 40 }, () => 0);
    expect(after(setupOf(["00", "01"], "flight"), ...clicks)).toMatchObject({
      status: "playing",
      clicks: 40,
    });
  });

  test("earns three stars at par, two within two clicks, and one beyond", () => {
    expect([4, 5, 6, 7].map((clicks) => starsFor(clicks, 4))).toEqual([3, 2, 2, 1]);
  });

  test("keeps its stars through an undo, and loses the third to a hint", () => {
    const setup = { ...setupOf(["3"], "instant"), solution: [0, 0] };
    const stars = (assists) => dropsRules.resultDetails(setup, after(setup, 0, 0), assists).stars;
    expect([stars([]), stars(["undo"]), stars(["hint"])]).toEqual([3, 3, 2]);
  });
});

test.each([
  { water: "0000" },
  { water: "1235" },
  { water: "123" },
  { rules: "other" },
  { solution: [4] },
  { payable: "0" },
  { run: { deal: "hard", seed: "", level: 1, shots: 0, score: 0 } },
])("a stored board with %o is refused", (fault) => {
  const sound = setupOf(["12", "34"], "instant", 5);
  expect(dropsRules.isSetup(sound)).toBe(true);
  expect(dropsRules.isSetup({ ...sound, ...fault })).toBe(false);
});
