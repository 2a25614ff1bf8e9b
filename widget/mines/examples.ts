import { minesEmbedsText as text } from "../../locales/mines/embeds.ts";
import type { Example } from "../example.ts";

/** The first is the plain element. */
export const examples: readonly Example[] = [
  { name: "mines", words: text.plain, attributes: {} },
  {
    name: "board",
    words: text.board,
    attributes: { board: "........./..*...*../.*.*.*.*./.*..*..*./..*...*../...*.*.../....*...." },
  },
  {
    name: "theme",
    words: text.theme,
    attributes: { width: "11", height: "6", mines: "9" },
    properties: { background: "#f6f1e4", tile: "#6aa879", accent: "#2c6b3f", radius: "4px" },
  },
];
