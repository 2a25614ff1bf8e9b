import { basename, resolve } from "node:path";
import type { Plugin } from "rolldown";
import { rewrite } from "./syntax.ts";

const HELPER = resolve("widget/failed-loads.ts");
const MARKER = "import again";
const MARKED_CALL = `import { importAgain } from ${JSON.stringify(HELPER)}; importAgain("${MARKER}");`;
const OWN_FILE = "?later";

/**
 * Makes each `import("./file")` of an element fall back on `importAgain("file")`. The file's name is known only
 * once it is bundled, and the helper's only where a module uses it, so each such module is given a marked call.
 */
export const retryImports = (): Plugin => ({
  name: "retry-imports",
  // A failed address stays failed for static imports too, so what `import()` asks for is a file that none of those name.
  async resolveDynamicImport(source, importer) {
    const found = await this.resolve(source, importer);
    return found && !found.external ? found.id + OWN_FILE : found;
  },
  load: (id) =>
    id.endsWith(OWN_FILE)
      ? {
          moduleType: "js",
          code: `export * from ${JSON.stringify(id.slice(0, -OWN_FILE.length))}; ${MARKED_CALL}`,
        }
      : null,
  transform: {
    filter: { id: { include: /\.tsx?$/, exclude: HELPER }, code: "import(" },
    handler: (code) => `${code}\n${MARKED_CALL}`,
  },
  renderChunk(code) {
    let helper: string | undefined;
    const unmarked = rewrite("chunk.js", code, (replace) => ({
      CallExpression(call) {
        const [given] = call.arguments;
        if (call.callee.type !== "Identifier" || given?.type !== "Literal" || given.value !== MARKER) return;
        helper = call.callee.name;
        replace(call, "void 0");
      },
    }));
    return rewrite("chunk.js", unmarked, (replace) => ({
      ImportExpression({ source, end }) {
        if (source.type !== "Literal") return;
        replace({ start: end, end }, `.catch(() => ${helper}("${basename(String(source.value))}"))`);
      },
    }));
  },
  // Comments are added last, since minifying drops them. These keep a host's bundler from following the retry.
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk") continue;
      file.code = rewrite("chunk.js", file.code, (replace) => ({
        ImportExpression({ source: { type, start } }) {
          if (type === "Identifier")
            replace({ start, end: start }, "/* @vite-ignore *//* webpackIgnore: true */");
        },
      }));
    }
  },
});
