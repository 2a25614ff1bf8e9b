import type { Account } from "../state/sync/account.ts";
import type { Folder } from "../state/sync/webdav-sync.ts";
import { extension } from "./extension-api.ts";
import { webdavFolder } from "./webdav.ts";

/** Firefox's match patterns take no port. */
function hostOf(address: string): { origins: string[] } {
  const { protocol, hostname } = new URL(address);
  return { origins: [`${protocol}//${hostname}/*`] };
}

/** Firefox also asks before an extension sends a password anywhere. Chromium throws on that key. */
const consent = import.meta.env.FIREFOX ? { data_collection: ["authenticationInfo"] } : {};

export const openFolder = (account: Account): Folder =>
  webdavFolder(account, { isPermitted: () => extension.permissions.contains(hostOf(account.url)) });

/** Call it straight from the click, before any `await`, or the browser refuses to ask. */
export const askForHost = (address: string): Promise<boolean> =>
  extension.permissions.request({ ...hostOf(address), ...consent }).catch(() => false);

export async function giveUpHost(address: string): Promise<void> {
  await extension.permissions.remove(hostOf(address)).catch(() => false);
}
