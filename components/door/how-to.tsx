import type { VNode } from "preact";
import { doorText } from "../../locales/door.ts";
import { howToText } from "../../locales/how-to.ts";
import { useShell } from "../app/context.ts";
import { gameAt } from "../app/games.ts";
import { useText } from "../context.ts";
import { DropsPicture } from "../drops/lessons.tsx";
import { MinesPicture } from "../mines/lessons.tsx";
import "./help.css";
import { Sheet } from "./sheet.tsx";

export function HowTo(): VNode {
  const { name } = gameAt(useShell().visit.value.slot);
  const lessons = useText(howToText)[name];
  return (
    <Sheet title={useText(doorText).items["how-to"]} back="more">
      <ol class="lessons">
        {lessons.map((words, lesson) => (
          <li key={words}>
            {name === "mines" ? <MinesPicture lesson={lesson} /> : <DropsPicture lesson={lesson} />}
            {words}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
