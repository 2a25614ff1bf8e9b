import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const folder = new URL("../../shared/data/", import.meta.url);

/** The public samples lie beside the project. Use with `test.skipIf(!hasSamples)`. */
export const hasSamples = existsSync(folder);
if (!hasSamples) console.warn("../shared/data is absent: the tests that read its samples are skipped.");

export const samplePath = (name) => fileURLToPath(new URL(name, folder));

export const sampleLines = (name) =>
  hasSamples
    ? readFileSync(samplePath(name), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
