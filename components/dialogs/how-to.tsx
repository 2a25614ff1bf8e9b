import type { VNode } from "preact";
import { dialogsText } from "../../locales/dialogs.ts";
import { howToText } from "../../locales/how-to.ts";
import { gameAt } from "../app/games.ts";
import { useApp, useText } from "../context.ts";
import { DropsPicture } from "../drops/how-to.tsx";
import { MinesPicture } from "../mines/how-to.tsx";
import "./help.css";
import { DialogPage } from "../controls/dialog-page.tsx";

export function HowTo(): VNode {
  const { name } = gameAt(useApp().visit.value.slot);
  const lessons = useText(howToText)[name];
  return (
    <DialogPage title={useText(dialogsText).items["how-to"]} back="more">
      <ol class="lessons">
        {lessons.map((words, lesson) => (
          <li key={words}>
            {name === "mines" ? <MinesPicture lesson={lesson} /> : <DropsPicture lesson={lesson} />}
            {words}
          </li>
        ))}
      </ol>
    </DialogPage>
  );
}
