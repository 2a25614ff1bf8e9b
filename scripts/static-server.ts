import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve, sep } from "node:path";

export interface ServeOptions {
  /** By default any free one. */
  port?: number;
  /** The sub-path to serve under, with a slash at each end. */
  base?: string;
  /** Sent with every file, such as a Content-Security-Policy. */
  headers?: Record<string, string>;
  /** Which requests lose their connection, as on a bad network. */
  cuts?(path: string): boolean;
}

export interface StaticServer {
  /** Ends with a slash. */
  url: string;
  /** The path of each request so far. */
  requests: string[];
  close(): Promise<void>;
}

const contentTypes: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

function fileAt(root: string, base: string, path: string): string {
  const file = join(
    root,
    decodeURIComponent(path.slice(base.length)),
    path.endsWith("/") ? "index.html" : "",
  );
  if (!path.startsWith(base) || !file.startsWith(root + sep)) throw new Error(`${path} is outside the site.`);
  return file;
}

/** Serves a folder to this machine alone. */
export async function serveFolder(folder: string, options: ServeOptions = {}): Promise<StaticServer> {
  const { port = 0, base = "/", headers, cuts } = options;
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const [path] = (request.url ?? "/").split("?");
    requests.push(path);
    if (cuts?.(path)) return void request.destroy();
    if (`${path}/` === base) return void response.writeHead(301, { Location: base }).end();
    try {
      const file = fileAt(resolve(folder), base, path);
      const body = await readFile(file);
      const type = contentTypes[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache", ...headers }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    requests,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
