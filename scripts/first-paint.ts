import type { Plugin } from "vite";

/** What Today draws with. In one chunk it is one request, which public/theme.js can start early. */
const TODAY_MODULES =
  /(components\/new-tab\/(today|cards|clock|links|site-icon|use-browser|waves)|core\/links|state\/new-tab|locales\/today)\.tsx?$/;

/** Saves an extension page the requests that its first paint would wait for. */
export function firstPaint(): Plugin {
  return {
    name: "first-paint",
    apply: "build",
    outputOptions(options) {
      if (options.format !== "es" || options.codeSplitting === false) return undefined;
      const today = { name: "today", test: TODAY_MODULES, includeDependenciesRecursively: false };
      // With any group named, what the first script shares with later ones stays in it only if it is a group too.
      return { ...options, codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }, today] } };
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
