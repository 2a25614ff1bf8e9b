// Undoes what mail and exported chats do to a text, as far as finding results in it needs.
import { decodeText } from "../text.ts";

/** Any number of headers may follow this one. Without a body it matches to the end, so the text is scanned once. */
const BASE64_PART =
  /^Content-Transfer-Encoding:[ \t]*base64[\s\S]*?(?:\n(?:\r?\n)+((?:[A-Z\d+/]+\r?\n)*[A-Z\d+/]*)|(?![\s\S]))/gim;
/** A soft line break, or the start of a character in UTF-8. */
const QUOTED_PRINTABLE = /=\r?\n|=[C-F][\dA-F]=[89AB]/;

const bytesOf = (binary: string): Uint8Array => Uint8Array.from(binary, (byte) => byte.charCodeAt(0));

/** Attachments are left out, since a picture's bytes may spell the start of a code. */
function fromBase64(part: string, body?: string): string {
  if (body === undefined) return part;
  const digits = body.replace(/\s/g, "");
  // A part that was cut may end in a digit that makes no byte.
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return binary.includes("\0") ? "" : `${decodeText(bytesOf(binary))}\n`;
}

const fromHex = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));

function fromQuotedPrintable(text: string): string {
  if (!QUOTED_PRINTABLE.test(text)) return text;
  const utf8 = new TextDecoder();
  return text
    .replace(/=\r?\n/g, "")
    .replace(/(?:=[\dA-F]{2})+/g, (run) => utf8.decode(bytesOf(run.replace(/=(..)/g, fromHex))));
}

/** Decodes a mail's base64 and quoted-printable parts, and the escapes of JSON. */
export const decodeChat = (text: string): string =>
  fromQuotedPrintable(text.replace(BASE64_PART, fromBase64))
    .replace(/\\u([\da-f]{4})/gi, fromHex)
    .replaceAll("\\n", "\n");
