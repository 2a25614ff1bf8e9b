import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PUZZLES } from "../../core/drops/puzzles.ts";
import { dropsModeNames } from "../../locales/drops/mode-names.ts";
import { puzzlesText } from "../../locales/drops/puzzles.ts";
import { openPuzzle, puzzleOptions, puzzleSlot } from "../../state/drops/puzzles.ts";
import { useApp, useServices, useText } from "../context.ts";
import type { ScreenProps } from "../game/views.ts";
import { GameScreen } from "./game-screen.tsx";

export function PuzzleScreen({ id, ...screen }: ScreenProps & { id: string }): VNode | null {
  const app = useApp();
  const services = useServices();
  const text = useText(puzzlesText);
  const names = useText(dropsModeNames);
  const place = PUZZLES.findIndex((puzzle) => puzzle.id === id);

  // An address may name a puzzle that does not exist.
  useLayoutEffect(() => {
    if (place < 0) app.go(puzzleSlot(PUZZLES[0]));
  }, [place, app]);
  if (place < 0) return null;

  const { lesson, rules, par } = PUZZLES[place];
  const next = PUZZLES.at(place + 1);
  function goOn(): void {
    if (next) openPuzzle(app, services, next);
    else app.dialog.value = { name: "puzzles" };
  }
  return (
    <GameScreen
      {...screen}
      options={puzzleOptions(PUZZLES[place])}
      caption={
        <p>
          <b>{text.puzzle(place + 1)}</b> ·{" "}
          {lesson ? text.lessons[lesson] : names.goal(names.rules[rules], par)}
        </p>
      }
      onward={
        <button type="button" class="primary" onClick={goOn}>
          {next ? text.next : text.all}
        </button>
      }
    />
  );
}
