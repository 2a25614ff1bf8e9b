import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PUZZLES } from "../../core/drops/puzzles.ts";
import { dropsDoorsText } from "../../locales/drops-doors.ts";
import { puzzlesText } from "../../locales/drops-puzzles.ts";
import { puzzleOptions, puzzleSlot } from "../../state/drops/puzzles.ts";
import { useShell } from "../app/context.ts";
import { useText } from "../context.ts";
import { Seat } from "./seat.tsx";

export function PuzzleScreen({ slot }: { slot: string }): VNode | null {
  const shell = useShell();
  const text = useText(puzzlesText);
  const doors = useText(dropsDoorsText);
  const place = PUZZLES.findIndex((puzzle) => puzzleSlot(puzzle) === slot);

  // An address may name a puzzle that does not exist.
  useLayoutEffect(() => {
    if (place < 0) shell.go(puzzleSlot(PUZZLES[0]));
  }, [place, shell]);
  if (place < 0) return null;

  const { lesson, rules, par } = PUZZLES[place];
  const next = PUZZLES.at(place + 1);
  function goOn(): void {
    if (next) shell.go(puzzleSlot(next), true);
    else shell.panel.value = { name: "puzzles" };
  }
  return (
    <Seat
      options={puzzleOptions(PUZZLES[place])}
      caption={
        <p>
          <b>{text.puzzle(place + 1)}</b> ·{" "}
          {lesson ? text.lessons[lesson] : doors.goal(doors.rules[rules], par)}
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
