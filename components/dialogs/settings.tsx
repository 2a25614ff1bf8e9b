import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { dialogsText } from "../../locales/dialogs.ts";
import { settingsText } from "../../locales/settings.ts";
import { useApp, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Switch } from "../controls/fields.tsx";
import { RestDays } from "../daily/rest-days.tsx";

type Text = typeof settingsText.en;

function Setting({ name }: { name: keyof Text["labels"] }): VNode {
  const { profile } = useApp();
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

export function SettingsDialog(): VNode {
  const { games, streak } = useText(appText);
  return (
    <DialogPage title={useText(dialogsText).items.settings} back="more">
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
    </DialogPage>
  );
}
