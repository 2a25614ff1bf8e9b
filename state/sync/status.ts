import { isObject, isOneOf, isWhole, isWholeOrAbsent } from "../../core/shape.ts";

/** The two transports by which progress travels by itself. */
export type Transport = "browser" | "webdav";

const CAUSES = [
  "full",
  "too-often",
  "refused",
  "newer",
  "storage",
  "password",
  "forbidden",
  "not-found",
  "conflict",
  "locked",
  "busy",
  "unavailable",
  "no-space",
  "redirect",
  "login-page",
  "not-webdav",
  "cut-short",
  "timeout",
  "unreachable",
  "permission",
  "unencrypted",
] as const;
export type Cause = (typeof CAUSES)[number];

export class SyncFault extends Error {
  /** `waitMs` is how long the other side asked to be left alone. */
  constructor(
    readonly reason: Cause,
    readonly waitMs = 0,
  ) {
    super(`Sync failed: ${reason}.`);
  }
}

/** What an exchange that went through has to tell. */
export interface Report {
  /** When this device last wrote to the browser's sync area, or last reached the WebDAV server. */
  readonly at?: number;
  readonly bytes?: number;
  /** How many items or files could not be read. */
  readonly damaged?: number;
  readonly newer?: number;
  /** Nothing was exchanged, to spare the server. This is when to try again. */
  readonly putOffTo?: number;
}

export interface Status extends Omit<Report, "putOffTo"> {
  readonly v: 1;
  /** Present until an exchange goes through again. */
  readonly failure?: { readonly cause: Cause; readonly count: number; readonly retryAt: number };
}

export const statusKey = (transport: Transport): string => `status:${transport}`;

/** A page writes this key to have the background script try at once. */
export const SYNC_NOW = "sync-now";

export function readStatus(stored: unknown): Status {
  if (!isObject(stored)) return { v: 1 };
  const { v, at, bytes, damaged, newer, failure } = stored;
  const isSound =
    v === 1 &&
    [at, bytes, damaged, newer].every((figure) => isWholeOrAbsent(figure)) &&
    (failure === undefined ||
      (isObject(failure) &&
        isOneOf(CAUSES, failure.cause) &&
        isWhole(failure.count) &&
        isWhole(failure.retryAt)));
  return isSound ? (stored as unknown as Status) : { v: 1 };
}
