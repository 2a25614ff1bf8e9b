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

test.each([0.6, 1, 1.6])("at pace %d, an opening hides no number after 150 ms", (pace) => {
  const cells = Array.from({ length: 480 }, (_, cell) => [(cell % 30) + 0.5, Math.floor(cell / 30) + 0.5]);
  const effect = opening([0.5, 0.5], cells);
  expect(fillsOf(effect, 0, 0).some(({ color }) => color === "tile")).toBe(true);
  for (let realMs = 150 - 16; realMs < effect.ms * pace; realMs += 16) {
    const hiding = fillsOf(effect, realMs / pace, realMs).filter(({ alpha }) => alpha > 0.45);
    expect(hiding).toEqual([]);
  }
});
