import { actionOfKey, type Bindings, type BoundAction } from "./bindings.ts";

/** The keys that cannot be bound, by what they already do. */
export const FIXED_KEYS = {
  move: ["arrowleft", "arrowright", "arrowup", "arrowdown", "home", "end", "pageup", "pagedown"],
  preset: ["1", "2", "3"],
  hint: ["h"],
  odds: ["o"],
  jump: ["j"],
  readAloud: ["a", "s"],
  pause: ["p"],
  undo: ["u"],
  retry: ["r"],
  zoom: ["+", "=", "-"],
  hide: ["b"],
  keyList: ["?"],
  browser: ["tab", "escape", "f5", "f6", "f11", "f12"],
} as const satisfies Record<string, readonly string[]>;

export type KeyUse = BoundAction | keyof typeof FIXED_KEYS;

/** The bindings with one key changed, or what the key already does. An empty `key` removes one. */
export function rebind(
  bindings: Bindings,
  action: BoundAction,
  place: number,
  key: string,
): Bindings | KeyUse {
  if (bindings[action][place] === key) return bindings;
  const fixed = Object.entries(FIXED_KEYS).find(([, keys]) => (keys as readonly string[]).includes(key));
  const clash = (fixed?.[0] as KeyUse | undefined) ?? actionOfKey(bindings, key);
  return clash ?? { ...bindings, [action]: bindings[action].with(place, key) };
}
