import { runTool } from "./node-tools.ts";
import { requireProgram } from "./system-packages.ts";

function step(title: string): void {
  console.log(`\n=== ${title} ===\n`);
}

step("Lint");
runTool("biome", ["check"]);

step("Types");
runTool("tsc");

// Before any test runs, so that an installation never counts against a test's time limit.
step("Browsers and servers");
for (const name of ["chromium", "firefox", "rclone", "apache2"] as const) console.log(requireProgram(name));

step("Unit and property tests");
runTool("vitest", ["run"]);

step("Build");
runTool("tsx", ["scripts/build.ts"]);

step("Mozilla's linter");
for (const build of ["firefox-mv3", "firefox-mv3-popup"]) {
  runTool("web-ext", ["lint", "--no-config-discovery", "--source-dir", `.output/${build}`]);
}

step("Browser tests");
runTool("vitest", ["run", "--config", "vitest.browser.config.ts"]);
