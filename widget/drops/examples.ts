import { dropsEmbedsText as text } from "../../locales/drops/embeds.ts";
import type { Example } from "../example.ts";

/** The first is the plain element. */
export const examples: readonly Example[] = [
  { name: "drops", words: text.plain, attributes: {} },
  { name: "daily", words: text.daily, attributes: { daily: "", "storage-key": "my-blog" } },
];
