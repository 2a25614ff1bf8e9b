// Runs before the other scripts, when nothing but Node may be there: so plain JavaScript, with no imports from npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const isStale = Object.entries(packagesIn("package-lock.json")).some(([path, { version, optional }]) => {
  if (path === "" || (optional && !installed[path])) return false;
  return installed[path]?.version !== version || !existsSync(path);
});

if (isStale) {
  console.log("Installing the packages in package-lock.json.");
  // Through a shell, since npm is a batch file on Windows.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1;
}
