import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { toolScript } from "../../scripts/node-tools.ts";

/** Lints one file under the project's rules, in a folder of its own. */
function lint(folder, source, otherSource = "") {
  const root = mkdtempSync(join(tmpdir(), "dropsweeper-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const plugins = readdirSync("scripts").flatMap((name) => (name.endsWith(".grit") ? `scripts/${name}` : []));
  for (const file of ["biome.json", ".gitignore", ...plugins]) cpSync(file, join(root, file));
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, "trial.ts"), source);
  writeFileSync(join(root, folder, "other.ts"), otherSource);
  const args = [toolScript("biome"), "lint", "--colors=off", folder];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  return { passed: status === 0, report: stderr };
}

test.each([
  ["core", 'import "../state/a.ts";', "noRestrictedImports"],
  ["core/mines/deal", 'import "../../../platform/a.ts";', "noRestrictedImports"],
  ["core", 'import "@preact/signals";', "noRestrictedImports"],
  ["core", 'import "node:fs";', "noRestrictedImports"],
  ["core", "document.title;", "noRestrictedGlobals"],
  ["core", "Math.random();", "handed in"],
  ["core", "Date.now();", "handed in"],
  ["core", "new Date();", "handed in"],
  ["state", 'import "wxt/browser";', "noRestrictedImports"],
  ["state", 'import("../platform/a.ts");', "noRestrictedImports"],
  ["state", "localStorage.clear();", "noRestrictedGlobals"],
  ["platform", 'import "../components/a.tsx";', "noRestrictedImports"],
  ["components", 'import "../platform/a.ts";', "noRestrictedImports"],
  ["components", "chrome.storage;", "noRestrictedGlobals"],
  ["widget", 'import "wxt/browser";', "noRestrictedImports"],
  ["widget", 'import "../entrypoints/a.ts";', "noRestrictedImports"],
  ["state", 'import "../core/mines/a.ts";', "through the registries"],
  ["components/history", 'import("../drops/a.tsx");', "through the registries"],
  ["widget", 'export * from "./mines/a.ts";', "through the registries"],
  ["components/mines", 'import "../share/a.tsx";', "handed to it"],
  ["components/stats", 'import "../app/a.tsx";', "does not import the app"],
])("%s may not say %s", { tags: ["release"] }, (folder, source, reason) => {
  expect(lint(folder, source)).toEqual({ passed: false, report: expect.stringContaining(reason) });
});

test.each([
  ["core", "new Date(0);"],
  ["state", 'import "@preact/signals"; import "../core/a.ts";'],
  ["platform", 'import "wxt/browser"; import "../state/a.ts"; Date.now();'],
  ["components", 'import "preact"; import "../state/a.ts"; document.title;'],
  ["widget", 'import "../components/a.tsx"; import "../platform/a.ts";'],
  ["components/mines", 'import "./replay/a.tsx"; import "../board/a.tsx"; import "../../core/share/a.ts";'],
  ["tests/core", "Math.random();"],
])("%s may say %s", { tags: ["release"] }, (folder, source) => {
  expect(lint(folder, source).passed).toBe(true);
});

test("two files may not import each other", () => {
  expect(lint("core", 'import "./other.ts";', 'import "./trial.ts";')).toEqual({
    passed: false,
    report: expect.stringContaining("noImportCycles"),
  });
});
