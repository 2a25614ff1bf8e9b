import { type ServeOptions, type StaticServer, serveFolder } from "../../../scripts/static-server.ts";
import { closeAtEnd } from "./leftovers.ts";

/** Serves a folder on loopback until it is closed or the test file ends. */
export async function serve(folder: string, options?: ServeOptions): Promise<StaticServer> {
  const server = await serveFolder(folder, options);
  return { ...server, close: closeAtEnd(server.close) };
}
