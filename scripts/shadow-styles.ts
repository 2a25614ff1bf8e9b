import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { transform } from "lightningcss";
import type { Plugin } from "rolldown";

/** The theme's properties that a host page may set, each as `--dropsweeper-<name>`. */
export const THEME_PROPERTIES: Record<string, { token: string; description: string }> = {
  background: { token: "page", description: "Behind the whole game." },
  text: { token: "ink", description: "Text and counters." },
  accent: { token: "accent", description: "The main button, switches and the focus ring." },
  "on-accent": { token: "on-accent", description: "Text on the accent." },
  board: { token: "well", description: "Behind the cells." },
  tile: { token: "tile", description: "A covered Minesweeper cell." },
  radius: { token: "radius", description: "The corners of the board and its frame." },
  font: { token: "font", description: "The font family." },
};

const THEME = resolve("components/theme.css");
const PROPERTY_IN_CSS = /(?<![\w-])--[\w-]+/g;
const PROPERTY_IN_SCRIPT = /(?<=["'`]|var\()--[a-z][\w-]*/g;
/** What a .css module is until its chunk is known. */
const PLACEHOLDER = /([\w$]+)\("stylesheet (\d+)"\);/g;

/** The theme as one game uses it, inside the shadow root, and open to the host's properties. */
function themeFor(theme: string, used: ReadonlySet<string>): string {
  return theme
    .replace(/:root,\s*:host/g, ".widget")
    .replace(/(--[\w-]+):([^;]+);/g, (whole, property, value) => {
      if (!used.has(property)) return "";
      const name = Object.keys(THEME_PROPERTIES).find(
        (each) => `--${THEME_PROPERTIES[each].token}` === property,
      );
      const follower = `--hosts-${property.slice(2)}`;
      if (name) return `${property}: var(--dropsweeper-${name},${value});`;
      return used.has(follower) ? `${property}: var(${follower},${value});` : whole;
    });
}

/**
 * Turns the .css files of each chunk into one addition to the elements' shared sheet. Custom properties
 * are inherited through a shadow root, so ours get names that no page would use, which are shorter too.
 */
export function shadowStyles(): Plugin {
  const sheets: { file: string; css: string }[] = [];
  const used = new Set<string>();
  const use = (properties: string[] | null): void => {
    for (const property of properties ?? []) used.add(property);
  };
  function privateName(property: string): string {
    const place = [...used].sort().indexOf(property);
    return place < 0 || property.startsWith("--dropsweeper-") ? property : `--_${place.toString(36)}`;
  }
  function finished({ file, css }: (typeof sheets)[number]): string {
    const code = Buffer.from(
      (file === THEME ? themeFor(css, used) : css).replace(PROPERTY_IN_CSS, privateName),
    );
    return transform({ filename: file, code, minify: true }).code.toString();
  }
  return {
    name: "shadow-styles",
    load: {
      filter: { id: /\.css$/ },
      handler(file) {
        const css = readFileSync(file, "utf8");
        use(css.match(/(?<=var\(\s*)--[\w-]+|--hosts-[\w-]+/g));
        const styles = JSON.stringify(resolve("widget/styles.ts"));
        const code = `import { addStyles } from ${styles}; addStyles("stylesheet ${sheets.push({ file, css }) - 1}");`;
        return { moduleType: "js", code };
      },
    },
    transform: (code) => use(code.match(PROPERTY_IN_SCRIPT)),
    renderChunk(code) {
      const calls = [...code.matchAll(PLACEHOLDER)];
      const script = code.replace(PLACEHOLDER, "").replace(PROPERTY_IN_SCRIPT, privateName);
      const css = calls.map(([, , sheet]) => finished(sheets[Number(sheet)])).join("");
      return calls.length > 0 ? `${script}\n${calls[0][1]}(${JSON.stringify(css)});` : script;
    },
  };
}
