import type { VNode } from "preact";
import { Fragment } from "preact";
import { gameNames } from "../../core/games.ts";
import { appText } from "../../locales/app.ts";
import { dialogsText } from "../../locales/dialogs.ts";
import { settingsText } from "../../locales/settings.ts";
import { useServices, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Setting } from "../controls/setting.tsx";
import { RestDays } from "../daily/rest-days.tsx";
import { useGames, useGameTitles } from "../game/views.ts";
import { NewTabSettings } from "../new-tab/choices.tsx";
import { CellSize } from "./cell-size.tsx";

export function SettingsDialog(): VNode {
  const { general, labels, choices } = useText(settingsText);
  const games = useGames();
  const titles = useGameTitles();
  return (
    <DialogPage title={useText(dialogsText).items.settings} back="more">
      <h3>{general}</h3>
      <Setting name="theme" label={labels.theme} choices={choices.theme} />
      <Setting name="language" label={labels.language} choices={choices.language} />
      <CellSize />
      <Setting name="speed" label={labels.speed} choices={choices.speed} />
      <Setting name="sound" label={labels.sound} />
      <Setting name="showRace" label={labels.showRace} />
      {useServices().newTab && <NewTabSettings />}
      <h3>{useText(appText).streak}</h3>
      <Setting name="hideStreak" label={labels.hideStreak} />
      <RestDays />
      {gameNames().map((game) => {
        const { Settings } = games[game];
        return (
          Settings && (
            <Fragment key={game}>
              <h3>{titles[game]}</h3>
              <Settings />
            </Fragment>
          )
        );
      })}
    </DialogPage>
  );
}
