import type { VNode } from "preact";
import { dialogsText } from "../../locales/dialogs.ts";
import { useApp, useText } from "../context.ts";
import { useGames } from "../game/views.ts";
import "./help.css";
import { DialogPage } from "../controls/dialog-page.tsx";

export function HowToDialog(): VNode {
  const { HowTo } = useGames()[useApp().visit.value.slot.game];
  return (
    <DialogPage title={useText(dialogsText).items["how-to"]} back="more">
      <ol class="lessons">
        <HowTo />
      </ol>
    </DialogPage>
  );
}
