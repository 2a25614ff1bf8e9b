import { PRESETS } from "../core/mines/board.ts";
import { scatter } from "../core/mines/deal/scatter.ts";
import { seededRandom } from "../core/random.ts";
import { playOut } from "./self-play.ts";
import { printTable } from "./table.ts";

const LONG_GAMES = 20_000;
const SHORT_GAMES = 200;
const Z_95 = 1.96;

const TRIALS = [
  { name: "Safe deal, corner start", deal: "safe", start: 0, target: 40, published: 41 },
  {
    name: "Opening deal, start at [3, 3]",
    deal: "opening",
    start: 3 * PRESETS.expert.width + 3,
    target: 53,
    published: 54.3,
  },
] as const;

/** Wilson's score interval, in percent. */
function intervalOf(wins: number, games: number): number[] {
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  return [-spread, spread].map((side) => (100 * (wins + Z_95 ** 2 / 2 + side)) / (games + Z_95 ** 2));
}

export async function run({ long }: { long: boolean }): Promise<void> {
  const { expert } = PRESETS;
  const games = long ? LONG_GAMES : SHORT_GAMES;
  const rows = TRIALS.map(({ name, deal, start, target, published }) => {
    const began = process.cpuUsage();
    let wins = 0;
    for (let game = 0; game < games; game++) {
      if (
        playOut(scatter(expert, start, deal, seededRandom(`strength ${deal} ${game}`)), expert.mines, start)
      )
        wins++;
    }
    const [low, high] = intervalOf(wins, games);
    return {
      Game: name,
      Won: `${((100 * wins) / games).toFixed(2)}%`,
      "95% interval": `${low.toFixed(2)} to ${high.toFixed(2)}`,
      Target: `${target}%`,
      "Best published": `${published}%`,
      "CPU ms a game": process.cpuUsage(began).user / 1000 / games,
    };
  });
  printTable(
    `Expert games won, of ${games}${long ? "" : ` (too few to judge by: --long plays ${LONG_GAMES})`}`,
    rows,
  );
}
