// Checks of what outside programs pass to the Minesweeper functions.

export function describe(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function requireOneOf(name: string, choices: readonly string[], value: string): void {
  if (!choices.includes(value)) {
    throw new Error(`The ${name} must be one of "${choices.join('", "')}", not ${describe(value)}.`);
  }
}

export function requireSeed(seed: string): void {
  if (typeof seed !== "string") throw new Error(`The seed must be a string, not ${describe(seed)}.`);
}
