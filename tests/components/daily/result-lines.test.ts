import { expect, test } from "vitest";
import { GAME_ENTRIES } from "../../../components/app/games.ts";
import { resultLines } from "../../../components/daily/result-lines.ts";
import { parseDay } from "../../../core/date.ts";
import { logEntry } from "../../../core/record.ts";

const games = {};
for (const [game, { title, loadViews }] of Object.entries(GAME_ENTRIES))
  games[game] = { title, ...(await loadViews()) };
const linesOf = (language, record, ...figures) =>
  resultLines(games[record.game], language, record, ...figures);

const daily = parseDay("2027-01-31");
const base = { v: 1, id: "x", log: "", assists: [], startedOn: daily };
const mines = { ...base, game: "mines", setup: { width: 30, height: 16, daily } };
const drops = (...cells) => ({
  ...base,
  game: "drops",
  setup: { rules: "instant", width: 3, height: 1, water: "434", solution: [1, 0], daily },
  log: cells.map((cell) => logEntry({ kind: "drop", cell, at: 0 })).join(""),
});

test("Minesweeper gives the size, the time and the streak", () => {
  expect(linesOf("en", mines, 142_318, 12)).toBe(
    "Dropsweeper · Minesweeper daily\n2027-01-31\n30×16 in 142.318 s\n12-day streak",
  );
});

test("a late, assisted game says so, and no streak is no line", () => {
  expect(linesOf("zh", { ...mines, startedOn: daily + 1, assists: ["odds"] }, 9000, 0)).toBe(
    "滴水扫雷 · 扫雷每日一题\n2027-01-31（补做）\n30×16，用时 9.000 秒（用过辅助）",
  );
});

test("Ten Drops gives the stars that progress counts, and clicks against par", () => {
  const score = (record) => linesOf("en", record, 0, 0).split("\n")[2];
  expect(score(drops(1, 0))).toBe("★★★ 2 clicks, par 2");
  expect(score({ ...drops(1, 0), assists: ["hint"] })).toBe("★★☆ 2 clicks, par 2 (assisted)");
  expect(score(drops(0, 0, 1, 0, 0))).toBe("★☆☆ 5 clicks, par 2");
});
