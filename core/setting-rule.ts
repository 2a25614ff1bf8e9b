/** One setting's default, and the values that this release knows for it. */
export interface SettingRule<Value> {
  readonly initial: Value;
  accepts(value: unknown): boolean;
}

/** A setting that is picked from a list. The first choice is the default. */
export const oneOf = <const Value>(choices: readonly Value[]): SettingRule<Value> => ({
  initial: choices[0],
  accepts: (value) => choices.includes(value as Value),
});

export const onOrOff = (initial: boolean): SettingRule<boolean> => oneOf([initial, !initial]);

export const initialValues = (rules: Record<string, SettingRule<unknown>>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(rules).map(([name, { initial }]) => [name, initial]));
