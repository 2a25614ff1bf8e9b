import { expect, test } from "vitest";
import { linksOf, MOST_LINKS, readAddress, withLinkMoved, withNewLink } from "../../core/links.ts";
import { merge, NO_PROGRESS, withSetting } from "../../core/progress/progress.ts";
import { settingsOf } from "../../core/progress/statistics.ts";
import { seededRandom } from "../../core/random.ts";

const site = (title) => ({ url: `https://${title}.example/`, title });
const titles = (settings) => linksOf(settings).map(({ title }) => title);

function pinned(names, tag = "a", settings = {}) {
  const all = { ...settings };
  for (const name of names) Object.assign(all, withNewLink(all, tag, site(name)));
  return all;
}

test.each([
  ["example.org", "https://example.org/"],
  ["  WWW.Example.org/A?b=c#d ", "https://www.example.org/A?b=c#d"],
  ["//example.org", "https://example.org/"],
  ["HTTP://example.org", "http://example.org/"],
  ["https:example.org", "https://example.org/"],
  ["https：//例子。中国", "https://xn--fsqu00a.xn--fiqs8s/"],
  ["example.org:8443/a b", "https://example.org:8443/a%20b"],
  ["localhost", "http://localhost/"],
  ["localhost:3000", "http://localhost:3000/"],
  ["192.168.1.1", "http://192.168.1.1/"],
  ["[::1]:8080", "http://[::1]:8080/"],
  ["nas.local:443", "https://nas.local/"],
  ["wiki/", "http://wiki/"],
  ["httpbin.org", "https://httpbin.org/"],
])("%s is understood as %s", (typed, url) => {
  expect(readAddress(typed)).toEqual({ url });
});

test.each([
  [" ", "empty"],
  ["javascript:alert(1)", "scheme"],
  [" JavaScript://example.org/%0aalert(1)", "scheme"],
  ["data:text/html,hello", "scheme"],
  ["file:///notes.txt", "scheme"],
  ["chrome://settings", "scheme"],
  ["mailto:me@example.org", "scheme"],
  ["java\nscript:alert(1)", "invalid"],
  ["my mail", "invalid"],
  ["mail", "invalid"],
  ["12", "invalid"],
  ["https://", "invalid"],
  ["/notes", "invalid"],
  ["https://me:secret@example.org", "password"],
  [`example.org/${"a".repeat(500)}`, "long"],
  [`example.org/${"水".repeat(60)}`, "long"],
])("%j is refused as %s", (typed, fault) => {
  expect(readAddress(typed)).toEqual({ fault });
});

test("what is stored as a link but has no web address is not shown", () => {
  const stored = [
    [1, "javascript:alert(1)", "x"],
    [1, "https://[", "x"],
    ["1", "https://a.b/", "x"],
    [1],
    {},
    7,
  ];
  expect(linksOf(Object.fromEntries(stored.map((value, place) => [`link/a.${place}`, value])))).toEqual([]);
});

test("two devices that each add a link offline keep both, and a removal travels", () => {
  const write = (progress, changes, now) =>
    Object.entries(changes).reduce((all, [name, value]) => withSetting(all, name, value, now), progress);
  const add = (progress, tag, name, now) =>
    write(progress, withNewLink(settingsOf(progress), tag, site(name)), now);
  const shared = add(NO_PROGRESS, "a", "mail", 1);
  const here = add(shared, "a", "news", 2);
  const there = write(add(shared, "b", "maps", 2), { "link/a.0": 20_000 }, 3);
  expect(titles(settingsOf(merge(here, there)))).toEqual(["news", "maps"]);
  expect(merge(there, here)).toEqual(merge(here, there));
});

test("a thirteenth link is not added, but one that a merge brings is kept", () => {
  const full = pinned([..."abcdefghijkl"]);
  expect(withNewLink(full, "a", site("m"))).toEqual({});
  expect(titles({ ...full, ...pinned(["m"], "b") })).toHaveLength(MOST_LINKS + 1);
});

test("any run of adding, moving and removing gives the order meant, under a bounded set of names", () => {
  const random = seededRandom("links");
  let settings = {};
  const meant = [];
  for (let step = 1; step <= 1500; step++) {
    const links = linksOf(settings);
    const [kind, from, to] = [random(8), random(links.length || 1), random(Math.min(links.length || 1, 3))];
    if (links.length === 0 || (kind < 2 && links.length < MOST_LINKS)) {
      settings = pinned([`s${step}`], "a", settings);
      meant.push(`s${step}`);
    } else if (kind === 2) {
      settings = { ...settings, [links[from].name]: step };
      meant.splice(from, 1);
    } else {
      settings = { ...settings, ...withLinkMoved(links, links[from], to) };
      meant.splice(to, 0, ...meant.splice(from, 1));
    }
    expect(titles(settings)).toEqual(meant);
  }
  expect(Object.keys(settings)).toHaveLength(24);
});

test("a link can be moved between two that a merge gave one position", () => {
  const settings = pinned(["c"], "a", { ...pinned(["a"]), ...pinned(["b"], "b") });
  const links = linksOf(settings);
  expect(titles({ ...settings, ...withLinkMoved(links, links[2], 1) })).toEqual(["a", "c", "b"]);
});
