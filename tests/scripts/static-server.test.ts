import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../scripts/static-server.ts";

test("a folder is served under its sub-path, and nothing beside it", async () => {
  const { url, close } = await serveFolder("public", { base: "/games/" });
  onTestFinished(close);
  const get = (path) => fetch(new URL(path, url));
  expect((await get("icon.svg?v=1")).headers.get("content-type")).toBe("image/svg+xml");
  for (const path of ["/icon.svg", "absent.js", "..%2Fpackage.json", "%zz"]) {
    expect((await get(path)).status).toBe(404);
  }
});
