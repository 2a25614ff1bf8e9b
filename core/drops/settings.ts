import { onOrOff } from "../setting-rule.ts";

export const DROPS_SETTINGS = { dropNumbers: onOrOff(false) };
