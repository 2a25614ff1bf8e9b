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

/** The theme moves inside the shadow root, where a page's own `--accent` cannot reach it. */
function forShadowRoot(css: string): string {
  let themed = css.replaceAll(":root,\n:host", ".widget");
  for (const [name, { token }] of Object.entries(THEME_PROPERTIES)) {
    themed = themed.replace(
      new RegExp(`--${token}:([^;]+);`, "g"),
      `--${token}: var(--dropsweeper-${name},$1);`,
    );
  }
  return themed;
}

/** Turns each imported .css file into a module that adds it to the elements' shared sheet. */
export function shadowStyles(): Plugin {
  return {
    name: "shadow-styles",
    load: {
      filter: { id: /\.css$/ },
      handler(filename) {
        const code = Buffer.from(forShadowRoot(readFileSync(filename, "utf8")));
        const css = transform({ filename, code, minify: true }).code.toString();
        return {
          moduleType: "js",
          code: `import { addStyles } from ${JSON.stringify(resolve("widget/styles.ts"))}; addStyles(${JSON.stringify(css)});`,
        };
      },
    },
  };
}
