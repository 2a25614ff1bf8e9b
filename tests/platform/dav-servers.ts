import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { isRoot, requireProgram } from "../../scripts/system-packages.ts";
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

async function start(program, argumentsFor) {
  const home = temporaryFolder();
  const files = join(home, "files");
  mkdirSync(files);
  // Apache will not serve as root, so its other user must be able to write here.
  for (const folder of [home, files]) chmodSync(folder, 0o777);
  const { url, port, close: free } = await listen();
  await free();
  const child = spawn(requireProgram(program), argumentsFor({ home, files, port }), {
    stdio: ["ignore", "ignore", "pipe"],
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

export const startRclone = () =>
  start("rclone", ({ home, files, port }) => [
    ...["serve", "webdav", files, "--addr", `127.0.0.1:${port}`, "--dir-cache-time", "0s"],
    ...["--user", LOGIN.user, "--pass", LOGIN.password, "--config", join(home, "rclone.conf")],
  ]);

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
