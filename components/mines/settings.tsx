import type { VNode } from "preact";
import { minesSettingsText } from "../../locales/mines/settings.ts";
import { useText } from "../context.ts";
import { Setting } from "../controls/setting.tsx";
import { KeySettings } from "./key-settings.tsx";

export function MinesSettings(): VNode {
  const text = useText(minesSettingsText);
  return (
    <>
      <Setting name="clickChord" label={text.clickChord} />
      <Setting name="flagWin" label={text.flagWin} />
      <Setting name="questionMarks" label={text.questionMarks} />
      <Setting name="speedPlayer" label={text.speedPlayer} />
      <p class="aside about-setting">{text.aboutSpeedPlayer}</p>
      <KeySettings />
    </>
  );
}
