import { ATTRIBUTES } from "../widget/names.ts";

export const classOf = (game: string): string => `Dropsweeper${game[0].toUpperCase()}${game.slice(1)}Element`;

const tags = Object.keys(ATTRIBUTES).map(
  (game) => `"dropsweeper-${game}": DropsweeperProps<${classOf(game)}>;`,
);

/**
 * Follows widget/types.ts in the package's types. It imports nothing, and the empty interfaces merge with
 * React's own, so a project without React compiles it too.
 */
export const REACT_TYPES = `
type OwnProperties<Element> = Omit<Element, keyof HTMLElement | "restart" | "save" | "restore">;

/** Each property, where a number may be written as text, and a listener for each event. */
type ElementProps<Element> = {
  [Name in keyof OwnProperties<Element>]?: Element[Name] | (number extends Element[Name] ? \`\${number}\` : never);
} & {
  [Type in keyof DropsweeperEventMap as \`on\${Type}\`]?: (event: DropsweeperEventMap[Type]) => void;
};

declare module "react" {
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}
  namespace JSX {
    type DropsweeperProps<Element> = HTMLAttributes<Element> & RefAttributes<Element> & ElementProps<Element>;
    interface IntrinsicElements {
      ${tags.join("\n      ")}
    }
  }
}

export {};
`;
