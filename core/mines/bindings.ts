import type { SettingRule } from "../setting-rule.ts";
import { isObject } from "../shape.ts";

export const BOUND_ACTIONS = ["open", "flag", "chord", "restart"] as const;
export type BoundAction = (typeof BOUND_ACTIONS)[number];

/** Two keys to an action, each named by what it types, in lower case. An empty name is no key. */
export type Bindings = Readonly<Record<BoundAction, readonly [string, string]>>;

const isPair = (keys: unknown): boolean =>
  Array.isArray(keys) && keys.length === 2 && keys.every((key) => typeof key === "string");

export const bindingsRule: SettingRule<Bindings> = {
  initial: { open: [" ", "enter"], flag: ["f", ""], chord: ["d", ""], restart: ["n", "f2"] },
  accepts: (value) => isObject(value) && BOUND_ACTIONS.every((action) => isPair(value[action])),
};

export const actionOfKey = (bindings: Bindings, key: string): BoundAction | undefined =>
  key ? BOUND_ACTIONS.find((action) => bindings[action].includes(key)) : undefined;
