import type { GameName } from "../core/games.ts";
import { ATTRIBUTES, propertyOf } from "../widget/names.ts";
import { THEME_PROPERTIES } from "./shadow-styles.ts";

interface Member {
  readonly name: string;
  readonly description: string;
  readonly type: { text: string };
  /** Present on a method. */
  readonly parameters?: { name: string; type: { text: string } }[];
}

const CLASSES = { mines: "DropsweeperMinesElement", drops: "DropsweeperDropsElement" };

const PARTS = {
  frame: "The whole element.",
  game: "The bar, the board and the note.",
  bar: "The counters and buttons above the board.",
  board: "The box that holds the cells, and pans them.",
  note: "The hint or result under the board.",
  message: "What is said of a bad attribute.",
};

const cssProperties = [
  ...Object.entries(THEME_PROPERTIES).map(([name, { description }]) => [name, description]),
  ["cell-size", "A fixed side for Minesweeper's cells, which otherwise fit the room."],
  ["board-height", "The most height that the board takes."],
].map(([name, description]) => ({ name: `--dropsweeper-${name}`, description }));

const LANG: Member = {
  name: "lang",
  description: "English or Chinese. By default the page's language, or else the browser's.",
  type: { text: "string" },
};

/** The documented members of an interface in widget/types.ts, where each is one comment and one line. */
function membersOf(types: string, name: string): Member[] {
  const body = types.split(`export interface ${name} `)[1].split("\n}")[0];
  return Array.from(body.matchAll(/\/\*\* (.+) \*\/\s+"?([\w-]+)"?(?:\((.*)\))?: (.+);/g), (found) => {
    const [, description, member, given, text] = found;
    const parameters = given
      ?.split(", ")
      .filter(Boolean)
      .map((each) => ({ name: each.split(": ")[0], type: { text: each.split(": ")[1] } }));
    return { name: member, description, type: { text }, parameters };
  });
}

function moduleOf(types: string, game: GameName): object {
  const name = CLASSES[game];
  const tagName = `dropsweeper-${game}`;
  const members = [...membersOf(types, name), ...membersOf(types, "DropsweeperElement"), LANG];
  const declaration = {
    kind: "class",
    name,
    tagName,
    customElement: true,
    description: game === "mines" ? "Minesweeper." : "Ten Drops.",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: ATTRIBUTES[game].map((attribute) => {
      const fieldName = propertyOf(attribute);
      const { description, type } = members.find((member) => member.name === fieldName) as Member;
      return { name: attribute, fieldName, description, type };
    }),
    members: members.map(({ type, parameters, ...member }) =>
      parameters
        ? { kind: "method", ...member, parameters, return: { type } }
        : { kind: "field", ...member, type },
    ),
    events: membersOf(types, "DropsweeperEventMap"),
    cssParts: Object.entries(PARTS).map(([part, description]) => ({ name: part, description })),
    cssProperties,
  };
  return {
    kind: "javascript-module",
    path: `dist/${game}.js`,
    declarations: [declaration],
    exports: [{ kind: "custom-element-definition", name: tagName, declaration: { name } }],
  };
}

/** The custom-elements manifest, from which editors complete tags and attributes. */
export const elementsManifest = (types: string): object => ({
  schemaVersion: "2.1.0",
  modules: [moduleOf(types, "mines"), moduleOf(types, "drops")],
});
