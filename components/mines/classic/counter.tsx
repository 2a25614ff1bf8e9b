import type { VNode } from "preact";

/** The seven segments of a digit that is 13 units wide: the top, round by the right, and then the middle. */
const SEGMENTS = [
  "M2 1h9L8.4 3.6H4.6Z",
  "M11.6 1.6v9L9 9.3V4.2Z",
  "M11.6 12.4v9L9 18.8v-5.1Z",
  "M2 22h9l-2.6-2.6H4.6Z",
  "M1.4 12.4v9L4 18.8v-5.1Z",
  "M1.4 1.6v9L4 9.3V4.2Z",
  "M2 11.5l2.4-1.3h4.2l2.4 1.3-2.4 1.3H4.4Z",
];
/** The segments that each character lights. */
const LIT: Record<string, string> = {
  0: "012345",
  1: "12",
  2: "01346",
  3: "01236",
  4: "1256",
  5: "02356",
  6: "023456",
  7: "012",
  8: "0123456",
  9: "012356",
  "-": "6",
};

/** A number in lit segments: three digits, or more if it needs them. */
export function Counter({ value }: { value: number }): VNode {
  const characters = value < 0 ? `-${`${-value}`.padStart(2, "0")}` : `${value}`.padStart(3, "0");
  return (
    <svg class="counter" viewBox={`-1 -1 ${13 * characters.length + 2} 25`} aria-hidden="true">
      {[...[...characters].entries()].map(([place, character]) => (
        <g key={place} transform={`translate(${13 * place})`}>
          <path d={SEGMENTS.join("")} />
          <path class="lit" d={Array.from(LIT[character], (segment) => SEGMENTS[Number(segment)]).join("")} />
        </g>
      ))}
    </svg>
  );
}
