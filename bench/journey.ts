import { greedySolution } from "../core/drops/greedy.ts";
import { hasPieces } from "../core/drops/pieces.ts";
import { ignoresPieces } from "../core/drops/play-out.ts";
import { solveBoard } from "../core/drops/solve.ts";
import { LEVELS, type Mode, mean, playRun, spreadOf, tieBreakOf, timed, times } from "./drops.ts";
import { quantile } from "./quantile.ts";
import { printTable } from "./table.ts";

const JOURNEY: Mode = { rules: "flight", difficulty: "journey" };
const STAGE = 10;

const percent = (all: boolean[]): number => 100 * mean(all.map(Number));

export function run({ long }: { long: boolean }): void {
  const runs = long ? 50 : 2;
  const played = times(runs, (run) => playRun(JOURNEY, `follower ${run}`, ({ solution }) => solution));
  const greedy = times(long ? 51 : 9, (run) => {
    const tieBreak = tieBreakOf(run);
    return playRun(JOURNEY, `greedy ${run}`, ({ board }) => greedySolution(board, "flight", tieBreak)).length;
  });
  const pars = played
    .slice(0, 10)
    .flatMap((cleared) => cleared.slice(0, 20))
    .map(({ board, solution }) => timed(() => solveBoard(board, "flight", { known: solution })));
  const needPieces = played
    .flatMap((cleared) => cleared.slice(2))
    .map(({ board, solution }) => hasPieces(board) && !ignoresPieces(board, solution));

  printTable("Journey", [
    {
      measure: `Runs lost, of ${runs} that follow the dealt solutions for ${LEVELS} levels`,
      measured: played.filter((cleared) => cleared.length < LEVELS).length,
      target: "0",
    },
    {
      measure: `Median levels cleared by the greedy player, in ${greedy.length} runs`,
      measured: quantile(greedy, 0.5),
      target: "9 to 15",
    },
    {
      measure: `Solutions that fail without the pieces, % of ${needPieces.length} levels from 3 on`,
      measured: percent(needPieces),
      target: "80",
    },
    {
      measure: `Par proven within the in-game budget, % of ${pars.length} levels from 1 to 20`,
      measured: percent(pars.map(({ proven }) => proven)),
      target: "90",
    },
  ]);
  printTable(
    "Journey by level (target: more clicks)",
    times(LEVELS / STAGE, (stage) => {
      const some = played.flatMap((cleared) => cleared.slice(stage * STAGE, (stage + 1) * STAGE));
      return {
        levels: `${stage * STAGE + 1}–${(stage + 1) * STAGE}`,
        "dealt clicks": mean(some.map(({ solution }) => solution.length)),
        "greedy clicks": mean(some.map(({ board }) => greedySolution(board, "flight").length)),
        "shots in hand": mean(some.map(({ shots }) => shots)),
      };
    }),
  );
  printTable("Journey's searches", [
    { search: "a deal", ...spreadOf(played.flat()) },
    { search: "par", ...spreadOf(pars) },
  ]);
}
