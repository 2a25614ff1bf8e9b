import type { VNode } from "preact";
import { COVERED } from "../../core/mines/board.ts";
import { FLAG } from "../../core/mines/game.ts";
import { minesText } from "../../locales/mines/board.ts";
import { minesHowTo } from "../../locales/mines/how-to.ts";
import { useText } from "../context.ts";
import { lookOf } from "./faces.tsx";

/** Three by three: "." is covered and "F" flagged. The middle cell is the one that the lesson is about. */
const PICTURES = ["...12.01.", "00001101F", "11.F1.11."];

function Picture({ lesson }: { lesson: number }): VNode {
  const text = useText(minesText);
  return (
    <div class="picture mines" aria-hidden="true">
      {Array.from(PICTURES[lesson], (face, cell) => {
        const { state, content } = lookOf(text, face === "." ? COVERED : face === "F" ? FLAG : Number(face));
        return (
          <div key={cell} data-state={state} class={cell === 4 ? "subject" : undefined}>
            {content}
          </div>
        );
      })}
    </div>
  );
}

export function MinesHowTo(): VNode {
  return (
    <>
      {useText(minesHowTo).map((words, lesson) => (
        <li key={words}>
          <Picture lesson={lesson} />
          {words}
        </li>
      ))}
    </>
  );
}
