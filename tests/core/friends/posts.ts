import fc from "fast-check";
import { SQUARES } from "../../../core/daily-rules.ts";
import { cleanName } from "../../../core/friends/result.ts";

/** A Friday. */
export const TODAY = 20812;

export const post = (id, name, result = {}, formerId = undefined) => ({
  sender: { id: id.padEnd(6, "0"), name, formerId: formerId?.padEnd(6, "0") },
  result: {
    game: "mines",
    day: TODAY,
    score: 60_000,
    seconds: 0,
    mistakes: 0,
    hints: 0,
    isPlaced: true,
    isLate: false,
    strip: ["green", "yellow", "red"],
    pace: { ms: 40_000, steps: "13579bdfhj" },
    ...result,
  },
});

const ids = fc.constantFrom("a", "b", "c", "d", "0e");

export const posts = fc
  .tuple(
    ids,
    fc.oneof(fc.constantFrom("", "Ann", "ann"), fc.string({ unit: "binary", maxLength: 30 }).map(cleanName)),
    fc.record({
      game: fc.constantFrom("mines", "drops"),
      day: fc.integer({ min: TODAY - 4, max: TODAY }),
      score: fc.oneof(fc.nat(3), fc.nat(2 ** 31 - 1)),
      seconds: fc.nat(3),
      mistakes: fc.nat(99),
      hints: fc.nat(99),
      isPlaced: fc.boolean(),
      isLate: fc.boolean(),
      strip: fc.array(fc.constantFrom(...SQUARES), { maxLength: 15 }),
    }),
    fc.option(ids, { nil: undefined, freq: 2 }),
  )
  .map((parts) => post(...parts));
