import type { VNode } from "preact";
import { dropsSettingsText } from "../../locales/drops/settings.ts";
import { settingsText } from "../../locales/settings.ts";
import { useText } from "../context.ts";
import { Setting } from "../controls/setting.tsx";

export function DropsSettings(): VNode {
  const { labels, choices } = useText(settingsText);
  return (
    <>
      <Setting name="speed" label={labels.speed} choices={choices.speed} />
      <Setting name="dropNumbers" label={useText(dropsSettingsText).dropNumbers} />
    </>
  );
}
