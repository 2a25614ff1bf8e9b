import type { CodeField, ShareFormat } from "../definition.ts";
import { CodeFault } from "../share/envelope.ts";
import type { Drops } from "./game.ts";

const SIDES = 12;
const WATER_LEVELS = 5;
const RULES = ["instant", "flight"] as const;

export const dropsShare: ShareFormat<Drops> = {
  boardOf: ({ setup: { width, height, rules, water } }) => ({ width, height, rules, water }),
  scoreOf: ({ clicks }) => clicks,
  write: ({ width, height, rules, water }) => ({
    version: 1,
    fields: [
      [width - 1, SIDES],
      [height - 1, SIDES],
      [RULES.indexOf(rules), RULES.length],
      ...Array.from(water, (units): CodeField => [Number(units), WATER_LEVELS]),
    ],
  }),
  read(version, take) {
    if (version !== 1) throw new CodeFault("newer");
    const width = Number(take(SIDES)) + 1;
    const height = Number(take(SIDES)) + 1;
    const rules = RULES[Number(take(RULES.length))];
    const water = Array.from({ length: width * height }, () => take(WATER_LEVELS)).join("");
    if (!/[1-4]/.test(water)) throw new CodeFault("damaged");
    return { width, height, rules, water };
  },
};
