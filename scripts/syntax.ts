import { parseSync, Visitor, type VisitorObject } from "rolldown/utils";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export function parse(fileName: string, code: string): ReturnType<typeof parseSync> {
  const parsed = parseSync(fileName, code);
  if (parsed.errors.length > 0) throw new Error(`${fileName}: ${parsed.errors[0].message}`);
  return parsed;
}

/** Parses the code, and applies the replacements that the visitor asks for. They must not overlap. */
export function rewrite(
  fileName: string,
  code: string,
  visitor: (replace: (span: Span, text: string) => void) => VisitorObject,
): string {
  const edits: (Span & { text: string })[] = [];
  new Visitor(visitor(({ start, end }, text) => edits.push({ start, end, text }))).visit(
    parse(fileName, code).program,
  );
  return edits
    .sort((one, other) => other.start - one.start)
    .reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code);
}
