import fc from "fast-check";
import { expect, test } from "vitest";
import { foldText } from "../../core/fold-text.ts";
import { decodeText } from "../../core/text.ts";

const text = '{"name":"扫雷 Jürgen"}\r\n';
const little = (value) => Buffer.from(value, "utf16le");

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE", little(text)],
  ["UTF-16 LE with a mark", little(`\ufeff${text}`)],
  ["UTF-16 BE", little(text).swap16()],
  ["UTF-16 BE with a mark", little(`\ufeff${text}`).swap16()],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each([
  ["王嘉宁", "cdf5bccec4fe"],
  ["Wang 王", "57616e6720cdf5"],
  ["张喆", "d5c586b4"],
  ["李玥", "c0eeab68"],
])("reads %s in GBK", (name, hex) => {
  expect(decodeText(Buffer.from(hex, "hex"))).toBe(name);
});

test.each(["Jürgen Müller", "José", "Émile", "Conceição", "Größe", "Åke", "© 2005"])(
  "reads %s in Latin-1",
  (name) => {
    expect(decodeText(Buffer.from(name, "latin1"))).toBe(name);
  },
);

test.each([
  ["*…*…", "2a852a85"],
  ["*……", "2a8585"],
  ["“*··”", "932ab7b794"],
])("reads %s in Windows-1252", (words, hex) => {
  expect(decodeText(Buffer.from(hex, "hex"))).toBe(words);
});

test("no character folds to more than four times its length", () => {
  const all = Array.from({ length: 0x30000 }, (_, code) => String.fromCodePoint(code));
  expect(all.filter((each) => foldText(each).length > 4 * each.length)).toEqual([]);
  expect(foldText("＊…１")).toBe("*...1");
});

test("any bytes give some text", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => typeof decodeText(bytes) === "string"),
    { seed: 1 },
  );
});
