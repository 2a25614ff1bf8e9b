import { execFileSync, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { isRoot, requireProgram } from "../../scripts/system-packages.ts";
import { folderUrl } from "../../state/sync/account.ts";
import { closeAtEnd, temporaryFolder } from "../browser/harness/leftovers.ts";
import { eventually } from "../browser/harness/surroundings.ts";

export const LOGIN = { user: "player", password: "pass:word 密码" };

/** A server of the test's own on loopback. */
export async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = closeAtEnd(async () => {
    server.closeAllConnections();
    await once(server.close(), "close");
  });
  return { url: `http://127.0.0.1:${server.address().port}/`, port: server.address().port, close };
}

async function start(program, argumentsFor, env = {}) {
  const home = temporaryFolder();
  const files = join(home, "files");
  mkdirSync(files);
  // Apache will not serve as root, so its other user must be able to write here.
  for (const folder of [home, files]) chmodSync(folder, 0o777);
  const { url, port, close: free } = await listen();
  await free();
  const child = spawn(requireProgram(program), argumentsFor({ home, files, port }), {
    stdio: ["ignore", "ignore", "pipe"],
    env: { ...process.env, ...env, DAV_FILES: files },
  });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const exited = once(child, "exit");
  const close = closeAtEnd(async () => {
    child.kill();
    await exited;
  });
  await eventually(program, () => {
    if (child.exitCode !== null) throw new Error(`${program} would not start: ${log}`);
    return fetch(url).catch(() => false);
  });
  return { url, files, close, ...LOGIN };
}

export const startRclone = (...more) =>
  start("rclone", ({ home, files, port }) => [
    ...["serve", "webdav", files, "--addr", `127.0.0.1:${port}`, "--dir-cache-time", "0s"],
    ...["--user", LOGIN.user, "--pass", LOGIN.password, "--config", join(home, "rclone.conf")],
    ...more,
  ]);

/** With a certificate of its own, which no browser trusts. `keyHash` is how Chromium can be told to. */
export async function startRcloneWithTls() {
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(temporaryFolder(), name));
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate];
  execFileSync(requireProgram("openssl"), [...request, ...subject], { stdio: "ignore" });
  const server = await startRclone("--cert", certificate, "--key", key);
  const publicKey = new X509Certificate(readFileSync(certificate)).publicKey.export({
    type: "spki",
    format: "der",
  });
  const keyHash = createHash("sha256").update(publicKey).digest("base64");
  return { ...server, url: server.url.replace("http:", "https:"), keyHash };
}

/** What Nextcloud is built on, at Nextcloud's path. It is reached as the form would, from the address of a page. */
export async function startSabre() {
  const env = {
    SABRE_AUTOLOAD: requireProgram("sabre-dav"),
    DAV_USER: LOGIN.user,
    DAV_PASSWORD: LOGIN.password,
  };
  const router = resolve("tests/platform/sabre-server.php");
  const server = await start(
    "php",
    ({ home, port }) => ["-q", "-S", `127.0.0.1:${port}`, "-t", home, router],
    env,
  );
  return { ...server, url: String(folderUrl("nextcloud", `${server.url}cloud/u/${LOGIN.user}`)) };
}

const MODULES = [
  "mpm_event",
  "unixd",
  "authn_core",
  "authn_file",
  "authz_core",
  "authz_user",
  "auth_basic",
  "dav",
  "dav_fs",
  "filter",
  "deflate",
];
const MODULE_FOLDERS = ["/usr/lib/apache2/modules", "/usr/lib64/httpd/modules", "/usr/libexec/apache2"];

/** With mod_deflate, whose ETags are what defeat `If-Match`. */
export const startApache = () =>
  start("apache2", ({ home, files, port }) => {
    const loads = MODULES.flatMap((name) => {
      const path = MODULE_FOLDERS.map((folder) => `${folder}/mod_${name}.so`).find(existsSync);
      return path ? `LoadModule ${name}_module ${path}` : [];
    });
    const hash = createHash("sha1").update(LOGIN.password).digest("base64");
    writeFileSync(join(home, "users"), `${LOGIN.user}:{SHA}${hash}\n`);
    writeFileSync(
      join(home, "httpd.conf"),
      `${loads.join("\n")}
      ${isRoot() ? "User #65534\nGroup #65534" : ""}
      ServerRoot "${home}"
      ServerName 127.0.0.1
      Listen 127.0.0.1:${port}
      PidFile httpd.pid
      DefaultRuntimeDir .
      ErrorLog error.log
      DocumentRoot "${files}"
      DavLockDB "${home}/locks"
      <Location />
        Dav On
        SetOutputFilter DEFLATE
        AuthType Basic
        AuthName files
        AuthUserFile "${home}/users"
        Require valid-user
      </Location>`,
    );
    return ["-f", join(home, "httpd.conf"), "-DFOREGROUND"];
  });
