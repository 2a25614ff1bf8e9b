// The cascade without its events, in place and without allocating, for searches that play millions of them.
import type { Grid } from "../grid.ts";
import type { RuleSet } from "./board.ts";
import { FULL, lanesOf, OFF_BOARD } from "./lanes.ts";

/** Fills a cell until it bursts, settles the chain in `water`, and returns the number of bursts. */
export type Burst = (water: Uint8Array, cell: number) => number;

export function burster(grid: Grid, rules: RuleSet): Burst {
  const { ahead, rowOf } = lanesOf(grid);
  const flying = new Int16Array(rowOf.length * 4);
  const full = new Uint8Array(rowOf.length);

  const inTurn: Burst = (water, cell) => {
    let bursts = 1;
    water[cell] = 0;
    for (let direction = 0; direction < 4; direction++) {
      let reached = ahead[cell * 4 + direction];
      while (reached !== OFF_BOARD && water[reached] === 0) reached = ahead[reached * 4 + direction];
      if (reached !== OFF_BOARD && ++water[reached] === FULL) bursts += inTurn(water, reached);
    }
    return bursts;
  };

  const together: Burst = (water, cell) => {
    let bursts = 0;
    let droplets = 0;
    let bursting = 1;
    full[0] = cell;
    while (bursting + droplets > 0) {
      bursts += bursting;
      while (bursting > 0) {
        const drop = full[--bursting];
        water[drop] = 0;
        for (let direction = 0; direction < 4; direction++) flying[droplets++] = drop * 4 + direction;
      }
      let kept = 0;
      for (let place = 0; place < droplets; place++) {
        const reached = ahead[flying[place]];
        if (reached === OFF_BOARD) continue;
        if (water[reached] === 0) flying[kept++] = reached * 4 + (flying[place] & 3);
        else if (++water[reached] === FULL) full[bursting++] = reached;
      }
      droplets = kept;
    }
    return bursts;
  };

  return rules === "instant" ? inTurn : together;
}
