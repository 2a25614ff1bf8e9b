import { describe, expect, test } from "vitest";
import { read } from "../../../../core/mines/files/read.ts";
import { faultOf } from "./builders.ts";

const readText = (text) => read(Buffer.from(text), "board.txt");

describe("a board", () => {
  const layout = ["*...", "....", "..*."];
  const clean = layout.join("\n");
  const table = (separator, mine = "*", none = ".") =>
    layout.map((row) => [...row].map((mark) => (mark === "*" ? mine : none)).join(separator)).join("\n");

  test.each([
    ["a byte-order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}\r\n`],
    ["bare CR and Ctrl-Z", `${clean.replaceAll("\n", "\r")}\x1a`],
    ["UTF-16 LE", Buffer.from(clean, "utf16le")],
    ["UTF-16 BE", Buffer.from(clean, "utf16le").swap16()],
    ["blank lines and stray spaces", `\n\n ${clean.replaceAll("\n", " \t\n\n ")}\n\n`],
    ["spaces", table(" ")],
    ["tabs", table("\t", "X", "o")],
    ["commas", table(", ", "x", "0")],
    ["quoted cells", `${table(";", '"*"', '"0"')}\n;;;`],
    ["a spreadsheet's numbers", table(",", "*", "0.0")],
    ["exponents", table(",", "*", "0E+00")],
    ["dashes", table("", "x", "-")],
    ["ones and zeros", table("", "1", "0")],
    ["full-width marks", table("，", "＊", "。")],
    ["its numbers", "*100\n1211\n01*1"],
    ["its numbers, with -1 for a mine", "-1 1 0 0\n1 2 1 1\n0 1 -1 1"],
    ["slashes", layout.join("/")],
    ["JSON", JSON.stringify(layout)],
    ["indented JSON", JSON.stringify(layout, null, 2)],
    ["a title in GBK", Buffer.concat([Buffer.from("c9a8c0d70a", "hex"), Buffer.from(clean)])],
  ])("with %s reads like the clean file", (_, text) => {
    expect(readText(text)).toEqual({ format: "text", layout, mines: 2, bbbv: 3 });
  });

  test.each([
    "Board 1",
    "Test",
    "Moon",
    "My board\n----",
    "*** Ada's box ***",
    "# 7",
    "4x3",
    "4x3x2",
    "4 3 2",
    "3 4",
    "Custom 4×3, 2 mines",
    "2024-10-19",
    "扫雷盘面",
    "A,B,C,D",
    "====",
  ])("%j above or below it is no row", (note) => {
    expect(readText(`${note}\n${clean}`).layout).toEqual(layout);
    expect(readText(`${clean}\n${note}`).layout).toEqual(layout);
  });

  test.each([
    ["*...\n...\n..*.", { cause: "ragged", line: 2, found: 3, expected: 4 }],
    ["*..\n....\n..*.", { cause: "ragged", line: 1 }],
    ["Title\r\n\r\n*...\r\n....\r\n..", { cause: "ragged", line: 5 }],
    ["*.a.\n....\n..*.", { cause: "unknownMark", line: 1, mark: "a" }],
    [".M..M.\n......\n..*...", { cause: "unknownMark", line: 1, mark: "M" }],
    ["*...\nhello\n..*.", { cause: "unknownMark", line: 2 }],
    ["*,0,NaN,0\n0,0,0,0\n0,0,*,0", { cause: "unknownMark", line: 1, mark: "NaN" }],
    ["*,,0,0\n0,0,0,0\n0,0,*,0", { cause: "emptyCell", line: 1 }],
    ["*...\n.3..\n..*.", { cause: "ambiguous", line: 2, mark: "3" }],
    ["*...\n.#..\n..*.", { cause: "ambiguous", line: 2, mark: "#" }],
    [`3 mines\n${clean}`, { cause: "mineCount", found: 2, expected: 3 }],
    [`4x4x2\n${clean}`, { cause: "rowCount", found: 3, expected: 4 }],
    ["....\n....", { cause: "noMines" }],
    ["**\n**", { cause: "noSafeCell" }],
    ["*.\n".repeat(101), { cause: "boardSize", width: 2, height: 101 }],
    [`*${".".repeat(100)}`, { cause: "boardSize", width: 101, height: 1 }],
    ["Dear Ada,\nsee you soon.", { cause: "foreign" }],
    [" \r\n\t", { cause: "empty" }],
  ])("refusal %#", (text, fault) => {
    expect(faultOf(text)).toMatchObject(fault);
  });
});

describe("a position", () => {
  const position = ["01..", "12..", "...."];
  const clean = position.join("\n");

  test.each([
    `mines: 3\n${clean}`,
    `${clean}\n\nMines = 3`,
    `3\n${clean}`,
    `Stuck here\n3 mines\n${clean}`,
    `雷数：3\n${clean}`,
    `共 3 颗雷\n${clean}`,
    "mines,3,,\n0,1,.,.\n1,2,.,.\n.,.,.,.",
    "4x3x3\n01FH\n12HH\nHHHH",
    "Mines left: 2\n01F?\n12??\n????",
  ])("%j gives its rows and count, and no layout", (text) => {
    expect(readText(text)).toEqual({ format: "position", position, mines: 3 });
  });

  test.each([
    [`\n${clean}`, { cause: "noCount", line: 2 }],
    [`${clean}\nmines: 9`, { cause: "badCount", line: 4, mines: 9, covered: 8 }],
    [`mines: -1\n${clean}`, { cause: "badCount", line: 1 }],
    [`mines: 3\n${clean}\n4 mines`, { cause: "ambiguous", line: 5 }],
    ["mines: 3\n.1##\n12##", { cause: "ambiguous", line: 2, mark: "." }],
    ["mines: 3\n01*.\n11..", { cause: "ambiguous" }],
  ])("refusal %#", (text, fault) => {
    expect(faultOf(text)).toMatchObject(fault);
  });
});
