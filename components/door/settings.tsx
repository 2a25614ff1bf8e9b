import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { doorText } from "../../locales/door.ts";
import { settingsText } from "../../locales/settings.ts";
import { useShell } from "../app/context.ts";
import { useText } from "../context.ts";
import { RestDays } from "../daily/rest-days.tsx";
import { Switch } from "./fields.tsx";
import { Sheet } from "./sheet.tsx";

type Text = typeof settingsText.en;

function Setting({ name }: { name: keyof Text["labels"] }): VNode {
  const { profile } = useShell();
  const { labels, choices } = useText(settingsText);
  const value = profile.settings.value[name];
  const set = (next: unknown): void => profile.set(name, next as typeof value);
  if (typeof value === "boolean") return <Switch label={labels[name]} isOn={value} onSwitch={set} />;
  return (
    <div class="setting">
      <label for={name}>{labels[name]}</label>
      <select id={name} value={value} onChange={(event) => set(event.currentTarget.value)}>
        {Object.entries(choices[name as keyof Text["choices"]]).map(([choice, label]) => (
          <option key={choice} value={choice}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function SettingsPanel(): VNode {
  const { games, streak } = useText(appText);
  return (
    <Sheet title={useText(doorText).items.settings} back="more">
      <h3>{useText(settingsText).general}</h3>
      <Setting name="theme" />
      <Setting name="language" />
      <Setting name="cellSize" />
      <Setting name="sound" />
      <h3>{streak}</h3>
      <Setting name="hideStreak" />
      <RestDays />
      <h3>{games.mines}</h3>
      <Setting name="clickChord" />
      <Setting name="flagWin" />
      <Setting name="questionMarks" />
      <h3>{games.drops}</h3>
      <Setting name="speed" />
      <Setting name="dropNumbers" />
    </Sheet>
  );
}
