import { afterEach, expect, test, vi } from "vitest";
import { pageStore } from "../../platform/page-store.ts";

afterEach(() => vi.unstubAllGlobals());

function page(localStorage?) {
  const events = new EventTarget();
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("removeEventListener", events.removeEventListener.bind(events));
  vi.stubGlobal("navigator", {});
  if (localStorage) vi.stubGlobal("localStorage", localStorage);
}

test("with no storage and no Web Locks, it works in memory and takes turns", async () => {
  page();
  const [store, twin, stranger] = [pageStore("a:"), pageStore("a:"), pageStore("b:")];
  const heard = [];
  const stop = twin.watch((...change) => heard.push(change));
  const add = () =>
    store.lock("count", async () => store.write({ count: ((await store.read(["count"])).count ?? 0) + 1 }));
  await Promise.all([add(), add()]);
  expect([await twin.keys(), await stranger.keys()]).toEqual([["count"], []]);
  await store.remove(["count"]);
  stop();
  await add();
  expect(heard).toEqual([
    ["count", 1],
    ["count", 2],
    ["count", undefined],
  ]);
});

test("full storage rejects the write, and the page keeps the value", async () => {
  page({
    getItem: (name) => (name === "c:torn" ? '{"v":' : null),
    setItem() {
      throw new Error("QuotaExceededError");
    },
  });
  const store = pageStore("c:");
  await expect(store.write({ game: 1 })).rejects.toThrow("Quota");
  expect(await store.read(["game", "torn", "absent"])).toEqual({ game: 1, torn: '{"v":' });
});
