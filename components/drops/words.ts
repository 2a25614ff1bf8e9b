import { DIRECTIONS } from "../../core/drops/cascade.ts";
import { type Drops, type DropsState, dropsLeft, starsOn } from "../../core/drops/game.ts";
import { cellAt } from "../../core/grid.ts";
import { dropsText } from "../../locales/drops/board.ts";
import { type PlayText, playText } from "../../locales/drops/play.ts";
import { starsText } from "../../locales/stars.ts";
import type { Level } from "../../state/drops/controller.ts";
import type { Language } from "../../state/services.ts";
import type { Turn } from "../../state/session.ts";

export function starsOf({ record: { setup, assists }, state }: Level): number | undefined {
  return starsOn(setup, state.clicks, assists);
}

export function againstPar(text: PlayText, { record: { setup }, state }: Level): string {
  return text.againstPar(state.clicks, setup.solution?.length, setup.proven);
}

export function verdictOf(text: PlayText, { record: { setup }, state }: Level): string {
  if (state.status === "lost") return text.lost;
  return setup.run ? text.levelCleared(setup.run.level) : text.cleared;
}

const inHand = (text: PlayText, { shots, clicks }: DropsState): string =>
  shots === Infinity ? text.clicksMade(clicks) : text.shotsLeft(shots);

export function statusWords(text: PlayText, { record: { setup }, state }: Level): string {
  const { run, solution, proven } = setup;
  const left = text.dropsLeft(dropsLeft(state));
  return text.sentences(
    run
      ? [text.standing(run.level, state.score), inHand(text, state), left]
      : [text.againstPar(state.clicks, solution?.length, proven) + text.stop, left],
  );
}

/** One spoken summary for a move, however long its chain. */
export function moveWords(language: Language, level: Level, { before, after, move }: Turn<Drops>): string {
  const text = playText[language];
  const bursts = after.bursts - before.bursts;
  const bonus = after.shots - before.shots + 1;
  const { run } = level.record.setup;
  const stars = starsOf(level);
  const parts = [
    bursts ? text.burst(bursts) : text.filled(dropsText[language].water[after.cells[move.cell]]),
  ];
  if (after.status === "won") {
    const result = [
      verdictOf(text, level),
      againstPar(text, level),
      ...(stars ? [starsText[language](stars)] : []),
    ];
    parts.push(...result.map((words) => words + text.stop));
  } else if (after.status === "lost") {
    parts.push(text.lost + text.stop, text.standing(run?.level ?? 1, after.score));
  } else {
    if (bonus > 0) parts.push(text.bonus(bonus));
    if (bursts) parts.push(text.dropsLeft(dropsLeft(after)));
    parts.push(inHand(text, after));
  }
  return text.sentences(parts);
}

/** The drop that a droplet from `cell` would meet in each direction. */
export function aroundWords(language: Language, game: DropsState, cell: number): string {
  const text = playText[language];
  const [row, column] = cellAt(game, cell);
  return text.sentences(
    DIRECTIONS.map(([down, right], direction) => {
      const name = text.directions[direction];
      for (let distance = 1; ; distance++) {
        const [y, x] = [row + down * distance, column + right * distance];
        if (y < 0 || y >= game.height || x < 0 || x >= game.width) return text.noDrop(name);
        const water = game.cells[y * game.width + x];
        if (water > 0) return text.nearest(name, dropsText[language].water[water], distance);
      }
    }),
  );
}
