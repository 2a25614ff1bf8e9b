import { createHash } from "node:crypto";

export interface Edition {
  /** Ends the names of its build folders and zips. */
  suffix: string;
  hasNewTab: boolean;
  geckoId: string;
  /** A public key. It gives an unpacked Chromium build one id, and so one sync area, in any folder. */
  key: string;
}

/** Not every browser lets the new tab be handed back, so the extension also comes without one. */
export const editions = {
  full: {
    suffix: "",
    hasNewTab: true,
    geckoId: "{9041ac6d-47fb-4fd4-8ec5-b9ddfdf2da27}",
    key: "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAxlTBdjQSGKn+k08Woqh2xolGre/Cg5DBeqJVjamnoRkI+km/tte8gh8UvhbSQSWByRgD+bV8hTad8j8TuycbDYK9EzkZMuXaWBiHRfLIRn/4gB9dXah0l6Mdo/bZTOobL8mfklYvGEewkmsEQB6ECpQlzbjhe1sjiEiDLkXwUXY/KmUEsX42H3RxpPmLIVYTw0XXTFSA9BbMMadp0ZSex+F4iJcsabOEEOujJuQE9hsKwZgNWaafYlraEEXkYN2Ah4JaYjYg9Zk3PJcIv0pJuQhrLKfdVRJVjG6ZQFD4tplWKhdHhYc7Mgliiuuav6B+LCxrgH09rs5veFqSePhb+QIDAQAB",
  },
  popup: {
    suffix: "-popup",
    hasNewTab: false,
    geckoId: "{be8df382-1706-42bd-92c0-8c4ebd42283e}",
    key: "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAxIj0rJTzDPea7QTyHH1zBlP8t+x3YaMfcfgBQY63OmtWsgs1CC+AzpbFamE2zjXSPN02z7pDSfh/Coh208edcSY6A6tNs0DbcxmRYsBdDkBdmOZV4tkxC0UmhGsJgZkslCLgHPxFpZkgl1gZH2Nmvo3oQb/qGwY+6U3J0BU57907u60dZtsL1C0TWSAz4LAt8mg2TWFE3bA0IOyxhAUT9XgMuM/LLOZTNOXcYAs5P/0kk5SMI78SPu0r9PjkdrOIvo8S65nJCigiGENPW4Dj2EroQRWfdUaUUjNgTnbOASbD5uCjL1QiLG9ohCQMsCgcFKXAVZ3YQRm3Ht9VnGDA3QIDAQAB",
  },
} satisfies Record<string, Edition>;

/** Chromium spells the start of the key's hash with the letters a to p. */
export function chromiumId(key: string): string {
  const hash = createHash("sha256").update(Buffer.from(key, "base64")).digest("hex");
  return hash.slice(0, 32).replace(/./g, (digit) => "abcdefghijklmnop"[Number.parseInt(digit, 16)]);
}
