import { expect, test } from "vitest";
import { opening } from "../../../components/mines/motion/effects.ts";

const COLORS = { tile: "tile", water: "water" };

/** What an effect fills at a moment: each fill's colour and opacity. */
function fillsOf(effect, ms, realMs) {
  const fills = [];
  const fill = () => fills.push({ color: pen.fillStyle, alpha: pen.globalAlpha });
  const pen = { beginPath() {}, roundRect() {}, fill, fillRect: fill };
  effect.draw(pen, COLORS, ms, realMs);
  return fills;
}

const openingOf = (count) =>
  opening(
    [0.5, 0.5],
    Array.from({ length: count }, (_, cell) => [(cell % 30) + 0.5, Math.floor(cell / 30) + 0.5]),
  );

function expectNothingHidden(effect, pace, fromMs) {
  for (let realMs = fromMs; realMs < effect.ms * pace; realMs += 16) {
    const hiding = fillsOf(effect, realMs / pace, realMs).filter(({ alpha }) => alpha > 0.45);
    expect(hiding).toEqual([]);
  }
}

test.each([0.6, 1, 1.6])("at pace %d, an opening hides no number after 150 ms", (pace) => {
  const effect = openingOf(100);
  expect(fillsOf(effect, 0, 0).some(({ color }) => color === "tile")).toBe(true);
  expectNothingHidden(effect, pace, 150 - 16);
});

test.each([0.6, 1, 1.6])("at pace %d, a large opening ripples and never hides a number", (pace) => {
  const effect = openingOf(480);
  expect(effect.covers).toBe(false);
  expect(fillsOf(effect, 200, 200 * pace).some(({ alpha }) => alpha > 0.3)).toBe(true);
  expectNothingHidden(effect, pace, 0);
});
