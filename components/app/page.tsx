import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatSlot } from "../../core/slot.ts";
import { useApp, useServices } from "../context.ts";
import { useKeys } from "../game/keys.ts";
import { lazy } from "../lazy.tsx";
import { GAME_ENTRIES } from "./games.ts";
import { Header } from "./header.tsx";
import { lazyWithGames } from "./lazy-with-games.tsx";
import { ModeBar } from "./mode-bar.tsx";
import "../other-themes.css";
import "./page.css";
import "./surfaces.css";

const Quiet = lazy(() => import("./quiet.tsx").then((module) => module.Quiet));
const NoticeBar = lazy(() => import("./notice.tsx").then((module) => module.NoticeBar));
const RemoteGameBar = lazyWithGames(() =>
  import("../sync/remote-games.tsx").then((module) => module.RemoteGameBar),
);
const DialogBox = lazyWithGames(() => import("./dialog.tsx").then((module) => module.DialogBox));
const AfterGame = lazyWithGames(() => import("./after-game.tsx").then((module) => module.AfterGame));

export function Page(): VNode {
  const app = useApp();
  const { notice } = useServices();
  /** Play was pressed on this quiet tab. The next one is quiet again. */
  const isWoken = useSignal(false);
  useKeys({
    "?": () => {
      app.dialog.value = { name: "keys" };
    },
  });

  if (app.surface === "newtab" && app.quiet.value && !isWoken.value) {
    return (
      <Quiet
        onPlay={() => {
          isWoken.value = true;
        }}
      />
    );
  }
  const { slot } = app.visit.value;
  const { Screen } = GAME_ENTRIES[slot.game];
  const dialog = app.dialog.value;
  const quieten = (): void => {
    isWoken.value = false;
    app.setQuiet(true);
  };
  return (
    <>
      <Header onQuiet={quieten} />
      <main>
        <Screen key={formatSlot(slot)} slot={slot} ModeBar={ModeBar} AfterGame={AfterGame} />
        {notice.value ? <NoticeBar /> : app.profile.remoteSlots.value.length > 0 && <RemoteGameBar />}
      </main>
      {dialog && <DialogBox dialog={dialog} />}
    </>
  );
}
