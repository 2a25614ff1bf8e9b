import type { InLanguages } from "../components/game/views.ts";

/** One section of the site's embeds page. The live embed and its snippets are all made from this. */
export interface Example {
  readonly name: string;
  readonly words: InLanguages<readonly [title: string, about: string]>;
  readonly attributes: Readonly<Record<string, string>>;
  /** Custom properties, without their prefix. An iframe cannot be given any. */
  readonly properties?: Readonly<Record<string, string>>;
}
