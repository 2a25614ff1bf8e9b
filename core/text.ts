/** Imported text comes from any editor and any decade, and seldom says how it is encoded. */

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const pairs = Math.min(bytes.length >> 1, 2048);
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[2 * pair + 1] === 0) little++;
    if (bytes[2 * pair] === 0) big++;
  }
  if (Math.max(little, big) * 4 <= pairs) return undefined;
  if (little > big * 4) return "utf-16le";
  return big > little * 4 ? "utf-16be" : undefined;
}

/**
 * Most Latin-1 is valid GBK too: the "ür" of "Jürgen" spells a rare character. Everyday Chinese has
 * two high bytes to a character, while accented letters stand alone or in pairs inside a word.
 */
function looksChinese(bytes: Uint8Array): boolean {
  const isLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
  let lead = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    // Word's ellipsis, or a row of middle dots or of crosses.
    if (bytes[at] === 0x85 || (bytes[at] === bytes[at + 1] && [0xb7, 0xd7].includes(bytes[at]))) {
      lead--;
      continue;
    }
    const inWord = isLetter(bytes[at - 1]) && isLetter(bytes[at + 2]);
    const besideLetter = isLetter(bytes[at - 1]) || isLetter(bytes[at + 2]);
    if (bytes[at + 1] >= 0x80) lead += inWord ? -1 : 2;
    else if (besideLetter || bytes[at] >= 0xc0) lead--;
    else lead++;
    at++;
  }
  return lead > 0;
}

/** Reads UTF-8, UTF-16 in either byte order, GBK or Windows-1252, less any byte-order mark. Never throws. */
export function decodeText(bytes: Uint8Array): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const known = marked ? "utf-8" : utf16Of(bytes);
  if (known) return new TextDecoder(known).decode(bytes);
  return (
    strictly("utf-8", bytes) ??
    (looksChinese(bytes) ? strictly("gb18030", bytes) : undefined) ??
    // Without `stream`, some versions of Node read this as ISO 8859-1, which has no ellipsis or curled quotes.
    new TextDecoder("windows-1252").decode(bytes, { stream: true })
  );
}
