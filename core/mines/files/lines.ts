import { refuse } from "./fault.ts";

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** No row or event is this long, and patterns stay quick on what is left. */
const MAX_LINE = 2000;

/** The lines that hold something, trimmed, one at a time. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1;
  let from = 0;
  // Runs of line breaks are passed over in one step, so a file of nothing else is quick too.
  for (const { 0: found, index } of text.matchAll(/[^\s\ufeff][^\r\n\u2028]*/g)) {
    for (; from < index; from++) {
      const isBreak = text[from] === "\n" || text[from] === "\u2028";
      if (isBreak || (text[from] === "\r" && text[from + 1] !== "\n")) number++;
    }
    from += found.length;
    yield { number, text: found.slice(0, MAX_LINE).trimEnd() };
  }
}

export function refuseLine({ number, text }: Line): never {
  refuse("badLine", { line: number, text: text.slice(0, 40) });
}
