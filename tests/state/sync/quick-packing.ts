import { gunzipSync, gzipSync } from "node:zlib";
import { canonical } from "../../../core/progress/digest.ts";

/** The same format as core/progress/packing.ts, without streams, which would take most of a long trial's time. */
export const quickPacking = {
  pack: async (value) => gzipSync(canonical(value)).toString("base64"),
  unpack: async (text) => JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString()),
};
