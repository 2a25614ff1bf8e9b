import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findProgram, requireProgram } from "../../scripts/system-packages.ts";

const isWindows = process.platform === "win32";
let folder: string;
let rclone: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "dropsweeper-"));
  rclone = join(folder, isWindows ? "rclone.exe" : "rclone");
  vi.stubEnv("PATH", folder);
  vi.stubEnv("RCLONE_PATH", "");
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test("a program's variable comes before PATH", () => {
  writeFileSync(rclone, "");
  writeFileSync(join(folder, "mine"), "");
  expect(findProgram("rclone")).toBe(rclone);
  vi.stubEnv("RCLONE_PATH", join(folder, "mine"));
  expect(findProgram("rclone")).toBe(join(folder, "mine"));
});

test("a variable that names nothing is an error, even with the program on PATH", () => {
  writeFileSync(rclone, "");
  vi.stubEnv("RCLONE_PATH", join(folder, "absent"));
  expect(() => findProgram("rclone")).toThrow(/RCLONE_PATH is set to .*absent/);
});

test("without apt, a missing program fails with instructions", () => {
  expect(() => requireProgram("rclone")).toThrow(/apt-get install rclone.*RCLONE_PATH/s);
});

test.skipIf(isWindows)("only root installs a missing program, and says so", () => {
  const script = `#!/bin/sh\necho "$*" >> "${folder}/log"\n: > "${rclone}"\n`;
  writeFileSync(join(folder, "apt-get"), script, { mode: 0o755 });
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  const user = vi.spyOn(process, "getuid").mockReturnValue(1000);
  expect(() => requireProgram("rclone")).toThrow("sudo apt-get");

  user.mockReturnValue(0);
  expect(requireProgram("rclone")).toBe(rclone);
  expect(readFileSync(join(folder, "log"), "utf8")).toMatch(/^.* update\n.* install .* rclone\n$/);
  expect(said).toHaveBeenCalledWith(expect.stringContaining("rclone was not found"));
});
