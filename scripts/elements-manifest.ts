import type { GameName } from "../core/games.ts";
import { ATTRIBUTES, propertyOf } from "../widget/names.ts";
import { classOf } from "./framework-types.ts";
import { THEME_PROPERTIES } from "./shadow-styles.ts";
import { parse, type Span } from "./syntax.ts";

interface Member {
  readonly name: string;
  readonly description: string;
  readonly type: { text: string };
  /** Present on a method. */
  readonly parameters?: { name: string; type: { text: string } }[];
}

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
  ["cell-size", "A fixed side for the smallest cells, which otherwise fit the room."],
  ["board-height", "The most height that the board takes."],
].map(([name, description]) => ({ name: `--dropsweeper-${name}`, description }));

const LANG: Member = {
  name: "lang",
  description: "English or Chinese. By default the page's language, or else the browser's.",
  type: { text: "string" },
};

/** An interface in widget/types.ts, with the comments on it and on its members. */
function interfaceIn(types: string, name: string): { description: string; members: Member[] } {
  const { program, comments } = parse("types.ts", types);
  const textOf = ({ start, end }: Span): string => types.slice(start, end);
  const typeOf = (annotation?: { typeAnnotation: Span } | null): { text: string } => ({
    text: annotation ? textOf(annotation.typeAnnotation) : "unknown",
  });
  function commentOn(node: Span): string {
    const comment = comments.findLast(({ end }) => end <= node.start);
    if (!comment || types.slice(comment.end, node.start).trim())
      throw new Error(`${textOf(node)} has no comment.`);
    return comment.value
      .split("\n")
      .map((line) => line.trim().replace(/^\*/, "").trim())
      .join(" ")
      .trim();
  }
  for (const statement of program.body) {
    const found = statement.type === "ExportNamedDeclaration" ? statement.declaration : undefined;
    if (found?.type !== "TSInterfaceDeclaration" || found.id.name !== name) continue;
    const members = found.body.body.flatMap((member): Member | [] => {
      if (!("key" in member)) return [];
      const named = {
        name: member.key.type === "Literal" ? String(member.key.value) : textOf(member.key),
        description: commentOn(member),
      };
      if (member.type === "TSPropertySignature") return { ...named, type: typeOf(member.typeAnnotation) };
      const parameters = member.params.flatMap((each) =>
        each.type === "Identifier" ? { name: each.name, type: typeOf(each.typeAnnotation) } : [],
      );
      return { ...named, type: typeOf(member.returnType), parameters };
    });
    return { description: commentOn(statement), members };
  }
  throw new Error(`widget/types.ts exports no interface ${name}.`);
}

function moduleOf(types: string, game: string): object {
  const name = classOf(game);
  const tagName = `dropsweeper-${game}`;
  const own = interfaceIn(types, name);
  const members = [...own.members, ...interfaceIn(types, "DropsweeperElement").members, LANG];
  const declaration = {
    kind: "class",
    name,
    tagName,
    customElement: true,
    description: own.description,
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: ATTRIBUTES[game as GameName].map((attribute) => {
      const fieldName = propertyOf(attribute);
      const { description, type } = members.find((member) => member.name === fieldName) as Member;
      return { name: attribute, fieldName, description, type };
    }),
    members: members.map(({ type, parameters, ...member }) =>
      parameters
        ? { kind: "method", ...member, parameters, return: { type } }
        : { kind: "field", ...member, type },
    ),
    events: interfaceIn(types, "DropsweeperEventMap").members,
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
  modules: Object.keys(ATTRIBUTES).map((game) => moduleOf(types, game)),
});
