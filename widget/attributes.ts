import { readWhole } from "../core/mines/custom.ts";

/** A list of choices, a range of whole numbers, or the name of a sentence in locales/widget.ts. */
export type Allowed = readonly string[] | { readonly min: number; readonly max: number } | string;

export class AttributeFault {
  constructor(
    readonly attribute: string,
    readonly allowed: Allowed,
  ) {}
}

/** Each gives undefined for an attribute that is absent or blank, and throws an `AttributeFault` for a bad one. */
export interface Attributes {
  text(name: string): string | undefined;
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined;
  whole(name: string, min: number, max: number): number | undefined;
}

export function attributesOf(element: Element): Attributes {
  const text = (name: string): string | undefined =>
    element
      .getAttribute(name)
      ?.normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim()
      .toLowerCase() || undefined;
  return {
    text,
    choice(name, choices) {
      const value = text(name)?.replace(/\s/g, "");
      const choice = choices.find((each) => each === value || each.replace("-", "") === value);
      if (value && !choice) throw new AttributeFault(name, choices);
      return choice;
    },
    whole(name, min, max) {
      const value = text(name);
      if (!value) return undefined;
      const number = readWhole(value) ?? -1;
      if (number < min || number > max) throw new AttributeFault(name, { min, max });
      return number;
    },
  };
}

/** The nearest language that the page declares, through any shadow roots, or else the browser's. */
export function languageTagOf(element?: Element): string {
  if (!element) return navigator.language;
  const declared = element.closest<HTMLElement>("[lang]:not([lang=''])")?.getAttribute("lang")?.trim();
  return declared || languageTagOf((element.getRootNode() as ShadowRoot).host);
}
