import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Declaration, type TokenOrValue, transform, type Visitor } from "lightningcss";
import type { Plugin } from "rolldown";
import { rewrite } from "./syntax.ts";

/** The theme's properties that a host page may set, each as `--dropsweeper-<name>`. */
export const THEME_PROPERTIES: Record<string, { token: string; description: string }> = {
  background: { token: "page", description: "Behind the whole game." },
  text: { token: "ink", description: "Text and counters." },
  accent: { token: "accent", description: "The main button, switches and the focus ring." },
  "on-accent": { token: "on-accent", description: "Text on the accent." },
  board: { token: "well", description: "Behind the cells." },
  tile: { token: "tile", description: "A covered cell." },
  radius: { token: "radius", description: "The corners of the board and its frame." },
  font: { token: "font", description: "The font family." },
};

const THEME = resolve("components/theme.css");
/** What a .css module is until its chunk is known: a call with this and the sheet's number. */
const PLACEHOLDER = "stylesheet ";

function printCss(file: string, css: string, visitor: Visitor<Record<string, never>>): string {
  return transform({ filename: file, code: Buffer.from(css), minify: true, visitor }).code.toString();
}

/** Renames the custom properties in one of a script's strings: a name alone, or a value that uses `var()`. */
function renameInString(text: string, rename: (property: string) => string): string {
  return text.replace(/(?<=^|var\()--[a-z][\w-]*/g, rename);
}

function renameInScript(file: string, code: string, rename: (property: string) => string): string {
  return rewrite(file, code, (replace) => ({
    Literal(node) {
      if (typeof node.value !== "string") return;
      const renamed = renameInString(node.value, rename);
      if (renamed !== node.value) replace(node, JSON.stringify(renamed));
    },
    TemplateElement({ start, value: { raw } }) {
      // Whether a part's span takes in its delimiters depends on the language.
      const from = code.indexOf(raw, start);
      replace({ start: from, end: from + raw.length }, renameInString(raw, rename));
    },
  }));
}

/** Lightning CSS refuses the nulls in its own values when they are handed back. */
const withoutNulls = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value, (_, part) => part ?? undefined));

/** The theme as one game uses it, inside the shadow root, and open to the host's properties. */
function themeFor(theme: string, used: ReadonlySet<string>): string {
  function opened(property: string, fallback: TokenOrValue[]): Declaration | [] | undefined {
    if (!used.has(property)) return [];
    const name = Object.keys(THEME_PROPERTIES).find(
      (each) => `--${THEME_PROPERTIES[each].token}` === property,
    );
    const ident = name ? `--dropsweeper-${name}` : `--hosts-${property.slice(2)}`;
    if (!name && !used.has(ident)) return undefined;
    const value: TokenOrValue[] = [
      { type: "var", value: { name: { ident }, fallback: withoutNulls(fallback) } },
    ];
    return { property: "custom", value: { name: property, value } };
  }
  return printCss(THEME, theme, {
    Selector([first]) {
      if (first.type !== "pseudo-class") return undefined;
      if (first.kind === "host") return [];
      return first.kind === "root" ? [{ type: "class", name: "widget" }] : undefined;
    },
    Declaration: { custom: ({ name, value }) => opened(name, value) },
  });
}

/**
 * Turns the .css files of each chunk into one addition to the elements' shared sheet. Custom properties
 * are inherited through a shadow root, so ours get names that no page would use, which are shorter too.
 */
export function shadowStyles(): Plugin {
  const sheets: { file: string; css: string }[] = [];
  const used = new Set<string>();
  function use(property: string): string {
    used.add(property);
    return property;
  }
  function privateName(property: string): string {
    const place = [...used].sort().indexOf(property);
    return place < 0 || property.startsWith("--dropsweeper-") ? property : `--_${place.toString(36)}`;
  }
  const finished = ({ file, css }: (typeof sheets)[number]): string =>
    printCss(file, file === THEME ? themeFor(css, used) : css, { DashedIdent: privateName });
  return {
    name: "shadow-styles",
    load: {
      filter: { id: /\.css$/ },
      handler(file) {
        const css = readFileSync(file, "utf8");
        printCss(file, css, {
          Variable: ({ name }) => void use(name.ident),
          DashedIdent: (name) => (name.startsWith("--hosts-") ? use(name) : name),
        });
        const styles = JSON.stringify(resolve("widget/styles.ts"));
        const code = `import { addStyles } from ${styles}; addStyles("${PLACEHOLDER}${sheets.push({ file, css }) - 1}");`;
        return { moduleType: "js", code };
      },
    },
    transform: {
      filter: { id: /\.tsx?$/, code: "--" },
      handler: (code, file) => void renameInScript(file, code, use),
    },
    renderChunk(code) {
      let addStyles: string | undefined;
      let css = "";
      const script = rewrite("chunk.js", renameInScript("chunk.js", code, privateName), (replace) => ({
        CallExpression(call) {
          const [given] = call.arguments;
          const text = given?.type === "Literal" ? String(given.value) : "";
          if (call.callee.type !== "Identifier" || !text.startsWith(PLACEHOLDER)) return;
          addStyles = call.callee.name;
          css += finished(sheets[Number(text.slice(PLACEHOLDER.length))]);
          replace(call, "void 0");
        },
      }));
      return addStyles ? `${script}\n${addStyles}(${JSON.stringify(css)});` : script;
    },
  };
}
