// Finds every result in a stretch of chat. Only a result's code is believed: the words around it are for people.
import { digitsIn, ESCAPES, NUMBER_AT, openAt } from "../share/envelope.ts";
import { readResultCode } from "./code.ts";
import { decodeChat } from "./encodings.ts";
import type { PostedResult } from "./result.ts";

export const MOST_CHAT_MEGABYTES = 5;
export const MOST_CHAT_BYTES = MOST_CHAT_MEGABYTES * 2 ** 20;

export interface Chat {
  /** In the order of the text, each once. */
  readonly results: readonly PostedResult[];
  /** Results that were cut or altered. */
  readonly damaged: number;
  readonly newer: number;
  /** The first release's results, which have no code. */
  readonly older: number;
}

/** A result's first line, in any language, by which one that has lost its code is known. Talk of a daily has no dot. */
const HEADING = /(?:DROPSWEEPER|滴水扫雷)\s#\d+\s·[^\r\n]{0,80}/g;
const OLD_HEADING = /DROPSWEEPER · [A-Z ]{1,20} DAILY|滴水扫雷 · .{1,8}每日一题/g;
const START = /DSR\d/g;
const HEAD = /(?=(DSR\d.{8}))/g;
const WORD_START = /(?<![\dA-Z])DSR\d[\dA-Z]{0,8}/g;
/** A time, a name or initials in front of a line. Each line of a wrapped code may have them. */
const LINE_PREFIX = /^(?:(?!DSR\d).){0,80}[>:\]][^\S\r\n]*(?=[\dA-Z])/gm;
/** After so many failures, a code that runs over the start of another is not tried. */
const MOST_FAILURES = 1000;

/** Only full-width letters are folded: full normalization can make a text 18 times as long. */
const inCapitals = (text: string): string =>
  text
    .replace(/[！-～]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0xfee0))
    .toUpperCase()
    .replace(/<\/?(?:A|P|DIV|SPAN|W?BR|BLOCKQUOTE)\b[^<>]{0,200}>/g, (tag) =>
      tag.includes("DSR") ? tag : " ",
    )
    .replace(ESCAPES, " ");

/** The digits of a text without its lines' prefixes and, in case a prefix was part of a code, with them. */
function readingsOf(text: string): string[] {
  const bare = text.replace(LINE_PREFIX, "");
  return (bare === text ? [text] : [bare, text]).map(digitsIn);
}

/** The first lines of results that no code follows, sound or already counted. A reply that quotes the start of a whole one is none. */
function countCodeless(text: string, opened: Set<string>, counted: readonly string[]): number {
  const blamed = new Set(counted);
  const holdsOpened = (digits: string): boolean =>
    Array.from(digits.matchAll(HEAD)).some(([, head]) => opened.has(head));
  const headings = [...text.matchAll(HEADING)];
  const [whole, codeless] = [new Set<string>(), new Set<string>()];
  headings.forEach(({ 0: line, index }, place) => {
    const message = text.slice(index, headings[place + 1]?.index);
    const hasCode =
      message.match(WORD_START)?.some((head) => blamed.has(digitsIn(head))) ||
      readingsOf(message).some(holdsOpened);
    (hasCode ? whole : codeless).add(line.replace(/[^\p{L}\p{N}]+/gu, ""));
  });
  const known = [...whole].slice(0, MOST_FAILURES);
  const isQuoted = (line: string): boolean =>
    known.some((each) => each.startsWith(line) || (line.startsWith(each) && /\d/.test(line[each.length])));
  return [...codeless].filter((line, place) => place >= MOST_FAILURES || !isQuoted(line)).length;
}

export function readChat(given: string): Chat {
  const text = inCapitals(decodeChat(given));
  const results: PostedResult[] = [];
  // A code is known by its head, which ends with its checksum.
  const opened = new Set<string>();
  let [failures, newer, damaged] = [0, 0, 0];
  function open(digits: string, start: number, next?: number): void {
    const head = digits.slice(start, start + NUMBER_AT);
    if (opened.has(head)) return;
    const envelope = openAt(digits.slice(start, failures < MOST_FAILURES ? undefined : next));
    if (typeof envelope === "string") {
      failures++;
      return;
    }
    opened.add(head);
    const posted = readResultCode(envelope);
    if (posted === "newer") newer++;
    else if (posted === "damaged") damaged++;
    else results.push(posted);
  }
  for (const digits of readingsOf(text)) {
    const starts = Array.from(digits.matchAll(START), ({ index }) => index);
    for (const [place, start] of starts.entries()) open(digits, start, starts[place + 1]);
  }

  // Words run together may spell a code's start by chance, and chat apps show a link a second time, cut short.
  const prefixesOf = (heads: Set<string>): Set<string> =>
    new Set([...heads].flatMap((head) => Array.from(head, (_, last) => head.slice(0, last + 1))));
  const blamed = new Set(failures > 0 ? text.match(WORD_START)?.map(digitsIn) : []);
  const whole = prefixesOf(blamed.size > 0 ? opened : blamed);
  const broken = [...blamed].filter((head) => !whole.has(head));
  damaged += broken.length + countCodeless(text, opened, broken);
  return { results, damaged, newer, older: text.match(OLD_HEADING)?.length ?? 0 };
}
