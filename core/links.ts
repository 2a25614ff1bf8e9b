// The new tab's pinned links. Each is a setting of its own, so they sync and merge as settings do. A device adds
// links only under names that begin with its tag, so two that add one offline keep both; and it has a fixed
// number of names, so removed links do not pile up.

export const MOST_LINKS = 12;
export const MAX_ADDRESS = 500;
export const MAX_TITLE = 40;
/** More than MOST_LINKS, so that a removed link's name rests before it is used again. */
const NAMES_PER_DEVICE = 24;

export type LinkName = `link/${string}`;

export interface Site {
  readonly url: string;
  /** May be empty. */
  readonly title: string;
}

export interface Link extends Site {
  readonly name: LinkName;
  /** Links are shown by rising position. */
  readonly position: number;
}

/** A link, or the day on which it was removed. */
export type StoredLink = readonly [position: number, url: string, title: string] | number;
export type LinkChanges = Readonly<Record<LinkName, StoredLink>>;
type Stored = Readonly<Record<LinkName, unknown>>;

export const isLinkName = (name: string): name is LinkName => name.startsWith("link/");

export const isWebAddress = (url: string): boolean => /^https?:\/\/\S+$/.test(url) && URL.canParse(url);

/** Whatever is no link with a web address is passed over, since a backup or a server may hold anything. */
export function linksOf(settings: Stored): Link[] {
  const links = Object.entries(settings).flatMap(([name, value]): Link[] => {
    if (!isLinkName(name) || !Array.isArray(value)) return [];
    const [position, url, title] = value;
    const isSound = Number.isFinite(position) && typeof url === "string" && typeof title === "string";
    return isSound && isWebAddress(url) ? [{ name, position, url, title }] : [];
  });
  return links.sort((one, other) => one.position - other.position || (one.name < other.name ? -1 : 1));
}

export const hostOf = (url: string): string => new URL(url).host.replace(/^www\./, "");

export const titleOf = ({ url, title }: Site): string => title || hostOf(url);

export type AddressFault = "empty" | "scheme" | "invalid" | "password" | "long";

/** Hosts that seldom have a certificate: one word, such as localhost, a local name, or an IP address. */
const LOCAL_HOST = /^([^.]+|[\d.]+|.+\.(local|lan|localhost|internal|home\.arpa))$/;

/** The address that a player means by what they typed. */
export function readAddress(typed: string): { url: string } | { fault: AddressFault } {
  // A Chinese input method gives full-width punctuation.
  const text = typed.trim().replace(/^(https?)[:：][/／]*/i, "$1://");
  if (!text) return { fault: "empty" };
  if (text.length > MAX_ADDRESS) return { fault: "long" };
  const isWeb = /^https?:/i.test(text);
  // In "localhost:8080" the colon begins a port.
  if (!isWeb && /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text)) return { fault: "scheme" };
  const [authority] = text.replace(/^(https?:)?\/\//i, "").split(/[/?#]/);
  const whole = isWeb ? text : `https://${text.replace(/^\/\//, "")}`;
  if (!authority || /\s/.test(authority) || !URL.canParse(whole)) return { fault: "invalid" };
  let url = new URL(whole);
  if (url.username || url.password) return { fault: "password" };
  if (!isWeb) {
    // A bare word or number is more likely a title in the wrong field than a host.
    if (!/[.。:/]|^localhost$/i.test(text)) return { fault: "invalid" };
    if (LOCAL_HOST.test(url.hostname) && !authority.endsWith(":443")) url = new URL(whole.replace("s", ""));
  }
  return url.href.length > MAX_ADDRESS ? { fault: "long" } : { url: url.href };
}

const tidyTitle = (title: string): string =>
  [...title.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, MAX_TITLE).join("");

export const withLink = ({ name, position, url, title }: Link): LinkChanges => ({
  [name]: [position, url, tidyTitle(title)],
});

/** Adds a link at the end, under a name that was never used, or else the one that was freed longest ago. */
export function withNewLink(settings: Stored, tag: string, site: Site): LinkChanges {
  const links = linksOf(settings);
  if (links.length >= MOST_LINKS) return {};
  const freedOn = (name: LinkName): number => Number(settings[name]) || 0;
  const [name] = Array.from({ length: NAMES_PER_DEVICE }, (_, place): LinkName => `link/${tag}.${place}`)
    .filter((each) => !links.some((link) => link.name === each))
    .sort((one, other) => freedOn(one) - freedOn(other));
  return withLink({ ...site, name, position: Math.floor(links.at(-1)?.position ?? 0) + 1 });
}

/** Moves a link to another place in the list. Only that link is written, unless its neighbours leave no room. */
export function withLinkMoved(links: readonly Link[], moved: Link, to: number): LinkChanges {
  const others = links.filter(({ name }) => name !== moved.name);
  const before = others[to - 1]?.position ?? (others[0]?.position ?? 0) - 2;
  const after = others[to]?.position ?? before + 2;
  const position = (before + after) / 2;
  if (after - before > 1 / 1024) return withLink({ ...moved, position });
  const inOrder = [...others.slice(0, to), moved, ...others.slice(to)];
  return Object.assign({}, ...inOrder.map((link, place) => withLink({ ...link, position: place + 1 })));
}
