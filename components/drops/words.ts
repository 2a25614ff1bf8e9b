import { cellAhead, DIRECTIONS, OFF_BOARD } from "../../core/drops/cascade.ts";
import {
  type Drops,
  type DropsState,
  dropsLeft,
  isOneChainClear,
  type Run,
  starsOn,
} from "../../core/drops/game.ts";
import { pieceTaughtAt } from "../../core/drops/journey.ts";
import { isFixed, reflect, STONE } from "../../core/drops/pieces.ts";
import { dropsText } from "../../locales/drops/board.ts";
import { type PlayText, playText } from "../../locales/drops/play.ts";
import { starsText } from "../../locales/stars.ts";
import type { Level } from "../../state/drops/controller.ts";
import { runStars } from "../../state/drops/progression.ts";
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

/** The sentence that teaches this level's new piece, if it has one. */
export function lessonOf(text: PlayText, run?: Run): string | undefined {
  const piece = run?.deal === "journey" && pieceTaughtAt(run.level);
  return piece ? text.pieces[piece] : undefined;
}

const inHand = (text: PlayText, { shots, clicks }: DropsState): string =>
  shots === Infinity ? text.clicksMade(clicks) : text.shotsLeft(shots);

export function statusWords(text: PlayText, { record: { setup }, state }: Level): string {
  const { run, solution, proven } = setup;
  const left = text.dropsLeft(dropsLeft(state));
  return text.sentences(
    run
      ? [
          text.standing(run.level, state.score),
          inHand(text, state),
          left,
          ...[lessonOf(text, run) ?? []].flat(),
        ]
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
  if (after.isJourney && bursts > 1) parts.push(text.scored(after.score - before.score));
  if (isOneChainClear(before, after)) parts.push(text.oneChain);
  if (after.status === "won") {
    const result = [
      verdictOf(text, level),
      againstPar(text, level),
      ...(stars ? [starsText[language](stars)] : []),
    ];
    parts.push(...result.map((words) => words + text.stop));
  } else if (after.status === "lost") {
    parts.push(
      text.lost + text.stop,
      text.standing(run?.level ?? 1, after.score),
      text.runTotals(runStars(level), after.chain),
    );
  } else {
    if (bonus > 0) parts.push(text.bonus(bonus));
    if (bursts) parts.push(text.dropsLeft(dropsLeft(after)));
    parts.push(inHand(text, after));
  }
  return text.sentences(parts);
}

/** What a droplet from `cell` would meet in each direction, and the mirrors on its way. */
export function aroundWords(language: Language, game: DropsState, cell: number): string {
  const text = playText[language];
  return text.sentences(
    DIRECTIONS.map((_, direction) => {
      const name = text.directions[direction];
      const turns: string[] = [];
      let [at, heading] = [cell, direction];
      for (let distance = 1; ; distance++) {
        at = cellAhead(game, at, heading);
        if (at === OFF_BOARD || at === cell) return text.noDrop(name, turns);
        const value = game.cells[at];
        if (isFixed(value) && value !== STONE) {
          heading = reflect(value, heading);
          turns.push(text.directions[heading]);
        } else if (value > 0) return text.nearest(name, turns, dropsText[language].water[value], distance);
      }
    }),
  );
}
