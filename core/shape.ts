// The few checks that reading a save needs. A schema library would cost the first paint more than they do.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown, min = 0, max = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

export const isWholeOrAbsent = (value: unknown, min?: number, max?: number): boolean =>
  value === undefined || isWhole(value, min, max);

export const isOneOf = <T>(choices: readonly T[], value: unknown): value is T => choices.includes(value as T);
