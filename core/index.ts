// Everything exported here is promised to later releases.
import { click, deal, solve } from "./drops/api.ts";
import { bestMove, probabilities } from "./mines/analysis.ts";
import { read } from "./mines/files/read.ts";
import { generate, grade, metrics } from "./mines/generate.ts";
import { drill } from "./mines/learn/drill.ts";
import { zini } from "./mines/zini.ts";

export { daily } from "./daily.ts";
export type { Cell } from "./grid.ts";

export const mines = { generate, grade, drill, metrics, zini, probabilities, bestMove, read };

export const drops = { click, solve, deal };
