import type { VNode } from "preact";
import { dropsSettingsText } from "../../locales/drops/settings.ts";
import { useText } from "../context.ts";
import { Setting } from "../controls/setting.tsx";

export function DropsSettings(): VNode {
  return <Setting name="dropNumbers" label={useText(dropsSettingsText).dropNumbers} />;
}
