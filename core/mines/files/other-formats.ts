import { EVF, looksLikeEvf } from "./evf.ts";

/** How the files begin that players may take for a board or a replay. */
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  MP4: /^.{4}ftyp/s,
  PDF: /^%PDF-/,
  RTF: /^\{\\rtf/,
  ZIP: /^PK\p{Cc}{2}/u,
  RAR: /^Rar!\p{Cc}/u,
  "7z": /^7z\xbc\xaf/,
  Office: /^\xd0\xcf.\xe0/s,
};
/** Documents that are a ZIP or an Office file inside, and are better known by their endings. */
const DOCUMENTS = /^(docx?|xlsx?|od[st])$/;

/** Metasweeper's set of replays: a version and a checksum's length, then a name, a length and an EVF for each. */
function looksLikeEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.indexOf(0, 3);
  const evf = bytes.subarray(nameEnd + 5);
  const isName = nameEnd > 0 && bytes.subarray(3, nameEnd).every((byte) => byte >= 0x20);
  return bytes[0] === 0 && isName && bytes[nameEnd + 1] === 0 && evf[0] <= EVF.newest && looksLikeEvf(evf);
}

/** The name of a file's format, if it is one that is known and not read. */
export function otherFormatOf(bytes: Uint8Array, ending: string): string | undefined {
  if (ending === "evfs" || looksLikeEvfs(bytes)) return "EVFS";
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const format = Object.keys(SIGNATURES).find((name) => SIGNATURES[name].test(start));
  return (format === "ZIP" || format === "Office") && DOCUMENTS.test(ending) ? ending.toUpperCase() : format;
}
