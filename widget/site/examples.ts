import { readCode, writeCode } from "../../core/share/code.ts";
import type { ExampleName } from "../../locales/embeds.ts";

/** Both the live embed and its snippet are made from this, so they cannot differ. */
export interface Example {
  readonly name: ExampleName;
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly properties?: Readonly<Record<string, string>>;
}

const addressOf = (file: string): string => new URL(file, location.href).href;

const EXAMPLES: readonly Example[] = [
  { name: "mines", tag: "dropsweeper-mines", attributes: {} },
  { name: "drops", tag: "dropsweeper-drops", attributes: {} },
  { name: "daily", tag: "dropsweeper-drops", attributes: { daily: "", "storage-key": "my-blog" } },
  {
    name: "board",
    tag: "dropsweeper-mines",
    attributes: { board: "........./..*...*../.*.*.*.*./.*..*..*./..*...*../...*.*.../....*...." },
  },
  {
    name: "theme",
    tag: "dropsweeper-mines",
    attributes: { width: "11", height: "6", mines: "9", theme: "light" },
    properties: { background: "#f6f1e4", tile: "#6aa879", accent: "#2c6b3f", radius: "4px" },
  },
  {
    name: "frame",
    tag: "iframe",
    attributes: {
      src: addressOf("frame.html?game=mines"),
      title: "Dropsweeper",
      width: "100%",
      height: "520",
    },
  },
];

/** The app's Share panel links here with its board's code, which then comes first. */
export function examplesFor(fragment: string): readonly Example[] {
  try {
    const board = readCode(fragment);
    return [
      { name: "yours", tag: `dropsweeper-${board.game}`, attributes: { board: writeCode(board) } },
      ...EXAMPLES,
    ];
  } catch {
    return EXAMPLES;
  }
}

export const styleOf = ({ properties = {} }: Example): [string, string][] =>
  Object.entries(properties).map(([name, value]) => [`--dropsweeper-${name}`, value]);

export function snippetOf(example: Example): string {
  const { tag, attributes } = example;
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${value}"` : ` ${name}`,
  );
  const style = styleOf(example).map(([name, value]) => `\n  ${name}: ${value};`);
  if (style.length > 0) written.push(` style="${style.join("")}\n"`);
  const element = `<${tag}${written.join("")}></${tag}>`;
  return tag === "iframe"
    ? element
    : `<script type="module" src="${addressOf("embed/dropsweeper.js")}"></script>\n${element}`;
}
