// One element and nothing else, for a blog that allows only an iframe: frame.html?game=drops&rules=flight

import { ATTRIBUTES } from "../names.ts";

const given = new Map(
  Array.from(new URLSearchParams(`${location.search}&${location.hash.slice(1)}`), ([name, value]) => [
    // An address copied out of HTML may keep its `&amp;`.
    name.toLowerCase().replace("amp;", ""),
    value,
  ]),
);
const isDrops = /drops/i.test(given.get("game") ?? "") || /^\s*dsd/i.test(given.get("board") ?? "");
const game = isDrops ? "drops" : "mines";
const element = document.createElement(`dropsweeper-${game}`);
for (const name of ATTRIBUTES[game]) {
  const value = given.get(name);
  if (value !== undefined) element.setAttribute(name, value);
}
document.documentElement.lang = given.get("lang") || navigator.language;
document.querySelector("main")?.append(element);
