import type { Assist } from "../assists.ts";
import type { Day } from "../day.ts";
import { isOver, type Rules, type Status } from "../game.ts";
import type { Grid } from "../grid.ts";
import type { Board } from "../rows.ts";
import { isObject, isOneOf, isWhole, isWholeOrAbsent } from "../shape.ts";
import { BOARD_ROWS, DROPS_DEALS, type DropsDeal, RULE_SETS, type RuleSet, shotsAfter } from "./board.ts";
import { cascade, type ChainEvent } from "./cascade.ts";

/** Where a run stands as one of its levels begins. */
export interface Run {
  readonly deal: DropsDeal;
  readonly seed: string;
  readonly level: number;
  readonly shots: number;
  readonly score: number;
  /** The best score as the run began. */
  readonly best?: number;
}

/** One board. Each level of a run is a game of its own. */
export interface DropsSetup extends Grid {
  readonly rules: RuleSet;
  /** A digit to a cell, in reading order. */
  readonly water: string;
  /** Absent on a single board (a puzzle, a daily, a shared one), which counts clicks and cannot be lost. */
  readonly run?: Run;
  /** The best known way to clear the board, and whether its length is proven to be par. */
  readonly solution?: readonly number[];
  /** Absent until par has been searched for. */
  readonly proven?: boolean;
  /** A longer way, kept where the shots pay for it but not for the shortest. */
  readonly payable?: readonly number[];
  readonly daily?: Day;
  readonly puzzle?: string;
  /** The sender's clicks on a shared board. */
  readonly toBeat?: number;
  readonly toBeatAssisted?: boolean;
}

export interface DropsState extends Board {
  readonly status: Status;
  readonly rules: RuleSet;
  /** Infinite on a single board. Once a level is cleared it includes the bonus for that. */
  readonly shots: number;
  readonly score: number;
  readonly clicks: number;
}

export interface Drops {
  setup: DropsSetup;
  state: DropsState;
  kind: "drop";
  event: ChainEvent;
}

export const waterOf = (board: Board): string => board.cells.join("");

export const boardOf = ({ width, height, water }: DropsSetup): Board => ({
  width,
  height,
  cells: Uint8Array.from(water, Number),
});

export const dropsLeft = (board: Board): number => board.cells.filter((water) => water > 0).length;

/** Three stars at par, two within two clicks of it, and one for any clearing. A hint forfeits the third. */
export const starsFor = (clicks: number, par: number, assists: readonly Assist[] = []): number =>
  clicks <= par && !assists.includes("hint") ? 3 : clicks <= par + 2 ? 2 : 1;

const isRun = (run: unknown): boolean =>
  isObject(run) &&
  isOneOf(DROPS_DEALS, run.deal) &&
  typeof run.seed === "string" &&
  isWhole(run.level, 1) &&
  isWhole(run.shots, 1) &&
  isWhole(run.score) &&
  isWholeOrAbsent(run.best);

function isSetup(value: unknown): value is DropsSetup {
  if (!isObject(value)) return false;
  const { width, height, water, run, solution = [], payable = [], puzzle = "" } = value;
  return (
    isWhole(width, 1, BOARD_ROWS.maxSide) &&
    isWhole(height, 1, BOARD_ROWS.maxSide) &&
    isOneOf(Object.keys(RULE_SETS), value.rules) &&
    typeof water === "string" &&
    water.length === width * height &&
    /^0*[1-4][0-4]*$/.test(water) &&
    (run === undefined || isRun(run)) &&
    [solution, payable].every(
      (line) => Array.isArray(line) && line.every((cell) => isWhole(cell, 0, water.length - 1)),
    ) &&
    typeof puzzle === "string" &&
    isWholeOrAbsent(value.daily) &&
    isWholeOrAbsent(value.toBeat)
  );
}

export const dropsRules: Rules<Drops> = {
  game: "drops",
  kinds: ["drop"],
  isSetup,
  start: (setup) => ({
    ...boardOf(setup),
    status: "ready",
    rules: setup.rules,
    shots: setup.run?.shots ?? Infinity,
    score: setup.run?.score ?? 0,
    clicks: 0,
  }),
  resultDetails({ run, puzzle, solution }, { status, score, clicks }, assists) {
    if (run) return { deal: run.deal, score, level: run.level };
    return {
      deal: "",
      puzzle,
      stars: status === "won" && solution ? starsFor(clicks, solution.length, assists) : undefined,
    };
  },
  apply(game, { cell }) {
    if (isOver(game.status)) return { state: game, events: [] };
    const { board, bursts, events } = cascade(game, cell, game.rules);
    const { levelBonus, maxShots } = RULE_SETS[game.rules];
    const cleared = dropsLeft(board) === 0;
    const shots =
      game.shots === Infinity
        ? Infinity
        : Math.min(maxShots, shotsAfter(game.rules, game.shots, bursts) + (cleared ? levelBonus : 0));
    const status = cleared ? "won" : shots === 0 ? "lost" : "playing";
    return {
      state: { ...game, ...board, status, shots, score: game.score + bursts, clicks: game.clicks + 1 },
      events,
    };
  },
};
