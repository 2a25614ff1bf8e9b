import type { VNode } from "preact";
import { formatSlot } from "../../core/slot.ts";
import { useApp, useServices } from "../context.ts";
import { useKeys } from "../game/keys.ts";
import { lazy } from "../lazy.tsx";
import { Brand } from "./brand.tsx";
import { GAME_ENTRIES } from "./games.ts";
import { Header } from "./header.tsx";
import { lazyWithGames } from "./lazy-with-games.tsx";
import { ModeBar } from "./mode-bar.tsx";
import { AroundGame, Today } from "./new-tab.tsx";
import "../other-themes.css";
import "./page.css";
import "./surfaces.css";

const NoticeBar = lazy(() => import("./notice.tsx").then((module) => module.NoticeBar));
const RemoteGameBar = lazyWithGames(() =>
  import("../sync/remote-games.tsx").then((module) => module.RemoteGameBar),
);
const DialogBox = lazyWithGames(() => import("./dialog.tsx").then((module) => module.DialogBox));
const AfterGame = lazyWithGames(() => import("./after-game.tsx").then((module) => module.AfterGame));

export function Page(): VNode {
  const app = useApp();
  const { notice } = useServices();
  useKeys({
    "?": () => {
      app.dialog.value = { name: "keys" };
    },
  });

  const { slot } = app.visit.value;
  const { Screen } = GAME_ENTRIES[slot.game];
  const dialog = app.dialog.value;
  const showsToday = app.showsToday.value;
  return (
    <>
      {showsToday ? (
        <Today games={GAME_ENTRIES} brand={<Brand />} />
      ) : (
        <>
          <Header />
          <main>
            <Screen key={formatSlot(slot)} slot={slot} ModeBar={ModeBar} AfterGame={AfterGame} />
            {notice.value ? <NoticeBar /> : app.profile.remoteSlots.value.length > 0 && <RemoteGameBar />}
          </main>
          {app.surface === "newtab" && <AroundGame />}
        </>
      )}
      {dialog && <DialogBox dialog={dialog} />}
    </>
  );
}
