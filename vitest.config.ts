import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/browser/**"],
    testTimeout: 60_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    tags: [{ name: "release", description: "Too slow for `npm test`.", timeout: 600_000 }],
  },
});
