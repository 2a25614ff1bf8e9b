import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { minifySync, type Plugin } from "vite";

/** Plain calls of `h` are shorter than the automatic runtime's. */
export const PLAIN_JSX = { runtime: "classic", pragma: "preactH", pragmaFrag: "preactFragment" } as const;

/** A constant that only later files use then stays out of the first. */
export const INLINE_CONSTANTS = { inlineConst: { mode: "all", pass: 3 } } as const;

/** What Today draws with. In one chunk it is one request, which public/theme.js can start early. */
const TODAY_MODULES =
  /(components\/new-tab\/(today|cards|clock|links|site-icon|use-browser|waves)|core\/links|state\/new-tab|locales\/today)\.tsx?$/;

/** Public files are copied as they are, but this one is part of the first paint. */
export const themeScript = (): { relativeDest: string; contents: string } => ({
  relativeDest: "theme.js",
  contents: minifySync("theme.js", readFileSync("public/theme.js", "utf8")).code,
});

/** Saves an extension page the requests and the bytes that its first paint would wait for. */
export function firstPaint(): Plugin {
  return {
    name: "first-paint",
    apply: "build",
    // The first script would list every file that each later one needs. From a disk, fetching ahead gains little.
    config: () => ({
      build: {
        rolldownOptions: { optimization: INLINE_CONSTANTS },
        modulePreload: {
          resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
        },
      },
      oxc: {
        jsx: PLAIN_JSX,
        jsxInject: 'import { h as preactH, Fragment as preactFragment } from "preact"',
      },
    }),
    // Vite's own helper is several times the size, and here it would only ever load style sheets.
    load: {
      order: "pre",
      filter: { id: /vite\/preload-helper/ },
      handler: () =>
        `export { withStyles as __vitePreload } from ${JSON.stringify(resolve("platform/with-styles.ts"))};`,
    },
    outputOptions(options) {
      if (options.format !== "es" || options.codeSplitting === false) return undefined;
      const today = { name: "today", test: TODAY_MODULES, includeDependenciesRecursively: false };
      return {
        ...options,
        // An extension's files are all replaced at once, so their names need no hashes.
        chunkFileNames: "chunks/[name].js",
        assetFileNames: "assets/[name][extname]",
        // With any group named, what the first script shares with later ones stays in it only if it is a group too.
        codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }, today] },
      };
    },
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        let page = html;
        for (const file of Object.values(bundle)) {
          const link = `<link rel="stylesheet" crossorigin href="/${file.fileName}"`;
          // A disabled link is not fetched, and tells the loader of later chunks that the sheet is there.
          if (file.type === "asset")
            page = page.replace(link, () => `<style>${file.source}</style>${link} disabled`);
          else if (file.name === "today") {
            const needed = [file.fileName, ...file.imports].filter((name) => !html.includes(name));
            page = page.replace('data-today=""', `data-today="${needed.join(" ")}"`);
          }
        }
        return page;
      },
    },
  };
}
