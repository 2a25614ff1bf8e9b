import { expect, test } from "vitest";
import { writeCsv } from "../../core/csv.ts";

test("a table has a byte order mark, CRLF, and quotes where a cell needs them", () => {
  expect(
    writeCsv([
      ["高级", 'a "b", c'],
      [1.5, undefined, Number.NaN],
    ]),
  ).toBe('\uFEFF高级,"a ""b"", c"\r\n1.5,,\r\n');
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\r=1", "＝1"])("%j is no formula", (cell) => {
  expect(writeCsv([[cell]])).toMatch(/^\uFEFF"?'/);
});
