import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { DAY_MS } from "../../core/day.ts";
import { webdavFolder } from "../../platform/webdav.ts";
import { folderUrl, isExposed } from "../../state/sync/account.ts";
import { connect, disconnect } from "../../state/sync/connect.ts";
import { resetProgress } from "../../state/sync/reset.ts";
import { SyncFault } from "../../state/sync/status.ts";
import { exchangeWithFolder } from "../../state/sync/webdav-sync.ts";
import { clearLeftovers } from "../browser/harness/leftovers.ts";
import { device, minesSave, noon } from "../state/sync/devices.ts";
import { LOGIN, listen, startApache, startRclone, startSabre } from "./dav-servers.ts";

afterAll(clearLeftovers);

const exchange = (env, account, options?) => exchangeWithFolder(env, webdavFolder(account, options), true);

/** An extension's permissions, as sets. */
function permissions() {
  const granted = new Set();
  const access = {
    openFolder: webdavFolder,
    allowsAddress: () => true,
    askForHost: async (url) => !!granted.add(new URL(url).hostname).add("consent"),
    giveUpHost: async (url) => granted.delete(new URL(url).hostname),
    giveUpConsent: async () => granted.delete("consent"),
  };
  return { granted, access };
}

describe("through rclone", () => testsThrough(startRclone));
describe("through Apache", { tags: ["release"] }, () => testsThrough(startApache));
describe("through sabre/dav", { tags: ["release"] }, () => testsThrough(startSabre));

function testsThrough(start) {
  let server: Awaited<ReturnType<typeof start>>;
  let [one, other]: ReturnType<typeof device>[] = [];
  const folder = () => join(server.files, "Dropsweeper");
  const meet = async () => {
    for (const env of [one, other, one]) await exchange(env, server);
  };

  beforeAll(async () => {
    server = await start();
  }, 600_000);

  beforeEach(async () => {
    rmSync(folder(), { recursive: true, force: true });
    const clock = noon();
    [one, other] = [device("one", { clock }), device("other", { clock })];
    await one.finish();
    await other.finish();
    await other.finish();
  });

  test("two devices agree, hand a game over, and leave no password on the server", async () => {
    await one.store.write({
      "game:mines/beginner": minesSave(one, "g"),
      webdav: { v: 1, ...LOGIN, url: server.url },
    });
    await meet();
    expect([await one.wins(), await other.summary()]).toMatchObject([
      3,
      { wins: 3, offers: ["mines/beginner"] },
    ]);
    const files = readdirSync(folder()).map((name) => readFileSync(join(folder(), name), "utf8"));
    expect(files).toHaveLength(2);
    expect(files.join()).not.toMatch(/pass:word|player/);
  });

  test("once they agree, an exchange is one request", async () => {
    await meet();
    await meet();
    await meet();
    const { list } = webdavFolder(server);
    await expect(exchangeWithFolder(one, { url: server.url, list }, true)).resolves.toMatchObject({
      damaged: 0,
    });
    await expect(exchangeWithFolder(one, { url: server.url }, false)).resolves.toEqual({});
  });

  test("half a file is told of, blocks nothing, and is mended by its owner", async () => {
    await exchange(one, server);
    const path = join(folder(), readdirSync(folder())[0]);
    writeFileSync(path, readFileSync(path, "utf8").slice(0, 200));
    expect(await exchange(other, server)).toMatchObject({ damaged: 1 });
    await meet();
    expect(await exchange(other, server)).toMatchObject({ damaged: 0 });
    expect([await one.wins(), await other.wins()]).toEqual([3, 3]);
  });

  test("a deleted folder is refilled, and a silent device's file is absorbed", async () => {
    await meet();
    rmSync(folder(), { recursive: true });
    await meet();
    expect(readdirSync(folder())).toHaveLength(2);
    one.clock.now += 91 * DAY_MS;
    await exchange(one, server);
    const fresh = device("fresh", { clock: one.clock });
    expect(readdirSync(folder())).toHaveLength(1);
    await exchange(fresh, server);
    expect(await fresh.wins()).toBe(3);
  });

  test("a reset travels", async () => {
    await meet();
    await resetProgress(one);
    await meet();
    expect([await other.wins(), readdirSync(folder()).length]).toEqual([0, 2]);
  });

  test("an account is kept only if it works, and its host is given back otherwise", async () => {
    const { granted: hosts, access } = permissions();
    const account = { v: 1, url: server.url, ...LOGIN };
    expect(await connect(one, access, { ...account, password: "wrong" })).toBe("password");
    expect(await connect(one, access, { ...account, url: `${server.url}no/such/` })).toMatch(
      /conflict|not-found/,
    );
    expect(await connect(one, { ...access, askForHost: async () => false }, account)).toBe("permission");
    expect([one.store.get("webdav"), hosts.size]).toEqual([undefined, 0]);
    expect(await connect(one, access, account)).toBeUndefined();
    expect([one.store.get("webdav"), hosts.size]).toEqual([account, 2]);
    expect(await connect(one, access, { ...account, password: "wrong" })).toBe("password");
    expect([one.store.get("webdav"), hosts.size]).toEqual([account, 2]);
    await disconnect(one.store, access);
    expect([JSON.stringify(one.store.all()).includes("pass:word"), hosts.size]).toEqual([false, 0]);
  });

  test("where writes are refused, Connect fails and nothing is merged", async () => {
    await meet();
    await other.finish();
    await exchange(other, server);
    const { granted, access } = permissions();
    const put = () => Promise.reject(new SyncFault("forbidden"));
    const readOnly = { ...access, openFolder: (account) => ({ ...webdavFolder(account), put }) };
    const before = one.store.all();
    expect(await connect(one, readOnly, { v: 1, url: server.url, ...LOGIN })).toBe("forbidden");
    expect([one.store.all(), granted.size]).toEqual([before, 0]);
  });
}

const LISTING =
  '<d:multistatus xmlns:d="DAV:"><d:response><d:href>/Dropsweeper/aaaaaaaaaa.json</d:href><d:getetag/></d:response></d:multistatus>';
const status = (code, headers?) => (response) => response.writeHead(code, headers).end();
const FAILURES = {
  password: status(401),
  forbidden: status(403),
  conflict: status(409),
  busy: status(429),
  unavailable: status(503),
  "no-space": status(507),
  "login-page": (response) => response.end("<!DOCTYPE html><html><body><form>Sign in</form>"),
  "cut-short": (response) =>
    response.writeHead(200, { "Content-Length": 999 }).write("{", () => response.destroy()),
  timeout: () => {},
};

describe("a server that misbehaves", () => {
  async function failing(isFailing, fail) {
    const { url, close } = await listen((request, response) => {
      if (isFailing(request.method)) fail(response);
      else if (request.method === "PROPFIND") response.writeHead(207).end(LISTING);
      else status(request.method === "GET" ? 404 : 201)(response);
    });
    const env = device("a");
    await env.finish();
    const timeoutMs = fail === FAILURES.timeout ? 500 : undefined;
    const fault = await exchange(env, { url, ...LOGIN }, { timeoutMs }).catch((error) => error);
    await close();
    expect(await env.wins()).toBe(1);
    return fault;
  }

  describe.each(["every request", "GET", "PUT"])("on %s", (when) => {
    test.each(Object.entries(FAILURES))("is named as %s, and nothing is lost", async (reason, fail) => {
      expect(await failing((method) => when === "every request" || method === when, fail)).toMatchObject({
        reason,
      });
    });
  });

  test.each([
    ["not-found", status(404)],
    ["not-webdav", status(405)],
    ["cut-short", (response) => response.writeHead(207).end(LISTING.slice(0, 90))],
  ])("in its listing is named as %s", async (reason, fail) => {
    expect(await failing(() => true, fail)).toMatchObject({ reason });
  });

  test("is left alone for as long as it asks", async () => {
    expect(await failing(() => true, status(429, { "Retry-After": "600" }))).toMatchObject({
      waitMs: 600_000,
    });
  });

  test.each([301, 302, 307])("is not followed when it redirects with %i", async (code) => {
    let requests = 0;
    const elsewhere = await listen((_, response) => response.end(String(++requests)));
    const fault = await failing(() => true, status(code, { Location: elsewhere.url }));
    expect([fault.reason, requests]).toEqual(["redirect", 0]);
  });

  test("that drops the connection is told from a withdrawn permission", async () => {
    const { url } = await listen((request) => request.destroy());
    const reasonIf = (...refusals) =>
      webdavFolder({ url, ...LOGIN }, { refusal: async () => refusals.shift() })
        .list()
        .catch(({ reason }) => reason);
    expect([await reasonIf(), await reasonIf(undefined, "permission")]).toEqual([
      "unreachable",
      "permission",
    ]);
  });

  test("that answers too many requests as Jianguoyun does is left alone for half an hour", async () => {
    const blocked = (response) =>
      response.writeHead(503).end("<d:error><s:exception>BlockedTemporarily</s:exception></d:error>");
    expect(await failing(() => true, blocked)).toMatchObject({ reason: "busy", waitMs: 30 * 60_000 });
  });
});

test.each([
  ["other", " nas.example:5006/dav ", "https://nas.example:5006/dav/"],
  [
    "other",
    "ｈｔｔｐ：／／nas．example：5005／我的（游戏）",
    `http://nas.example:5005/${encodeURI("我的（游戏）")}/`,
  ],
  ["other", '"davs://nas.example/a/?x=1#y"', "https://nas.example/a/"],
  ["other", "", "address"],
  ["other", "my server", "address"],
  ["other", "ftp://nas.example/", "address"],
  ["other", "https://me:secret@nas.example/", "address-password"],
  ["nextcloud", "cloud.example", "https://cloud.example/remote.php/webdav/"],
  [
    "nextcloud",
    "https://example.org/nc/index.php/apps/files/?dir=/",
    "https://example.org/nc/remote.php/webdav/",
  ],
  [
    "nextcloud",
    "https://cloud.example/remote.php/dav/files/me",
    "https://cloud.example/remote.php/dav/files/me/",
  ],
  ["jianguoyun", "", "https://dav.jianguoyun.com/dav/"],
])("for %s, the typed address %j means %s", (provider, typed, meant) => {
  expect(String(folderUrl(provider, typed))).toBe(meant);
});

test.each([
  "",
  "u/alice",
  "f/12",
  "s/a1B2c3",
  "call/x7y8",
  "login?redirect_url=/apps/files",
  "settings/user/security",
  "apps/files/files/7?dir=/s/a",
  "index.php/u/alice",
  "status.php",
  "remote.php/dav",
  "remote.php/dav/files",
  "remote.php/dav/calendars/alice/personal/",
  "remote.php/webdav",
])("Nextcloud's page /%s means its files, wherever it is installed", (page) => {
  for (const root of ["https://cloud.example/", "https://example.org/my/nc/"]) {
    expect(String(folderUrl("nextcloud", root + page))).toBe(`${root}remote.php/webdav/`);
  }
});

test("without permission, or to an address that is not allowed, nothing is sent", async () => {
  let requests = 0;
  const { url } = await listen((_, response) => response.end(String(++requests)));
  const account = { v: 1, url, ...LOGIN };
  const { granted, access } = permissions();
  await expect(webdavFolder(account, { refusal: async () => "permission" }).list()).rejects.toMatchObject({
    reason: "permission",
  });
  expect(await connect(device("a"), { ...access, allowsAddress: () => false }, account)).toBe("unencrypted");
  expect([requests, granted.size]).toEqual([0, 0]);
});

test("plain http draws a warning for anything but this machine", () => {
  const hosts = [
    "localhost:8080",
    "127.0.0.1",
    "[::1]",
    "nas.example",
    "127.0.0.1.example",
    "localhost.example",
  ];
  expect(hosts.filter((host) => isExposed(new URL(`http://${host}/`)))).toEqual(hosts.slice(3));
  expect(isExposed(new URL("https://nas.example/"))).toBe(false);
});
