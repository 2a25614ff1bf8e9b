import type { VNode } from "preact";
import { dailyResultText } from "../../locales/daily-result.ts";
import { useApp, useText } from "../context.ts";
import { NameField } from "./name-field.tsx";
import "./result.css";

export function OwnName(): VNode {
  const { profile } = useApp();
  const text = useText(dailyResultText);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: NameField is the input
    <label class="setting">
      <span>{text.name}</span>
      <NameField
        name={profile.settings.value.playerName}
        placeholder={text.optional}
        onName={(name) => profile.set("playerName", name)}
      />
    </label>
  );
}
