import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CHAPTER_LENGTH, PUZZLES, type Puzzle } from "../../core/drops/puzzles.ts";
import { isSameSlot } from "../../core/slot.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { puzzlesText } from "../../locales/drops/puzzles.ts";
import { puzzleSlot } from "../../state/drops/puzzles.ts";
import { followStatistics } from "../../state/statistics.ts";
import { useApp, useServices, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import "./dialogs.css";
import { Stars } from "../controls/stars.tsx";

const CHAPTERS = [...new Set(PUZZLES.map(({ chapter }) => chapter))];

/** Every puzzle, with the stars that it has earned on any device. */
export function PuzzlePicker(): VNode {
  const app = useApp();
  const { store } = useServices();
  const text = useText(puzzlesText);
  const [statistics] = useState(() => followStatistics(store, app.profile.today));
  useLayoutEffect(() => statistics.stop, [statistics]);
  const starsOf = ({ id }: Puzzle): number => statistics.value.value?.stars[id] ?? 0;
  const next =
    PUZZLES.find((puzzle) => starsOf(puzzle) === 0) ?? PUZZLES.find((puzzle) => starsOf(puzzle) < 3);
  const earned = PUZZLES.reduce((sum, puzzle) => sum + starsOf(puzzle), 0);

  function open(puzzle: Puzzle): void {
    app.dialog.value = undefined;
    app.go(puzzleSlot(puzzle), starsOf(puzzle) > 0);
  }

  return (
    <DialogPage title={useText(dropsModeNames).puzzles}>
      <div class="puzzle-standing">
        <p>
          <b>{text.earned(earned, 3 * PUZZLES.length)}</b>
          <small>{text.about}</small>
        </p>
        {next && (
          <button type="button" class="primary" onClick={() => open(next)}>
            {text.play(PUZZLES.indexOf(next) + 1)}
          </button>
        )}
      </div>
      {CHAPTERS.map((chapter) => {
        const puzzles = PUZZLES.filter((puzzle) => puzzle.chapter === chapter);
        const first = chapter * CHAPTER_LENGTH + 1;
        return (
          <ol key={chapter} class="puzzles" aria-label={text.range(first, first + puzzles.length - 1)}>
            {puzzles.map((puzzle, place) => (
              <li key={puzzle.id}>
                <button
                  type="button"
                  aria-current={isSameSlot(puzzleSlot(puzzle), app.visit.value.slot)}
                  onClick={() => open(puzzle)}
                >
                  {first + place}
                  <Stars stars={starsOf(puzzle)} />
                </button>
              </li>
            ))}
          </ol>
        );
      })}
    </DialogPage>
  );
}
