import type { ComponentType, VNode } from "preact";
import type { DialogName, DialogOf } from "../../state/dialog.ts";
import { useApp } from "../context.ts";
import { useGames } from "../game/views.ts";
import { lazy } from "../lazy.tsx";

/** A dialog of the game on view, or else of the first game that has such a one. */
const ofGame =
  (view: "Modes" | "Puzzles" | "OpenFile") =>
  (props: object): VNode | null => {
    const games = useGames();
    const onView = games[useApp().visit.value.slot.game];
    const View = [onView, ...Object.values(games)].find((game) => game[view])?.[view] as
      | ComponentType
      | undefined;
    return View ? <View {...props} /> : null;
  };

const OpenFile = ofGame("OpenFile");

function OpenDialog(dialog: DialogOf<"open">): VNode | null {
  const app = useApp();
  const onPick = (file: File): void =>
    void import("./open-dropped.ts").then(({ openDropped }) => openDropped(file, app));
  return <OpenFile {...dialog} {...{ onPick }} />;
}

const Sync = lazy(() => import("../sync/dialog.tsx").then((module) => module.SyncDialog));

/** Each wraps its content in a `DialogPage`, and gets the dialog's fields as its props. */
export const DIALOG_VIEWS: { [Name in DialogName]: (props: DialogOf<Name>) => VNode | null } = {
  more: lazy(() => import("../dialogs/menu.tsx").then((module) => module.Menu)),
  modes: ofGame("Modes"),
  puzzles: ofGame("Puzzles"),
  open: OpenDialog,
  stats: lazy(() => import("../stats/stats.tsx").then((module) => module.Stats)),
  calendar: lazy(() => import("../daily/calendar.tsx").then((module) => module.Calendar)),
  "daily:card": lazy(() => import("../daily/card.tsx").then((module) => module.DailyCard)),
  "daily:copy": lazy(() => import("../daily/copy-dialog.tsx").then((module) => module.CopyDialog)),
  friends: lazy(() => import("../friends/dialog.tsx").then((module) => module.FriendsDialog)),
  share: lazy(() => import("../share/dialog.tsx").then((module) => module.ShareDialog)),
  settings: lazy(() => import("../dialogs/settings.tsx").then((module) => module.SettingsDialog)),
  links: lazy(() => import("../new-tab/links-dialog.tsx").then((module) => module.LinksDialog)),
  history: lazy(() => import("../history/list.tsx").then((module) => module.HistoryDialog)),
  replay: lazy(() => import("../replay/dialog.tsx").then((module) => module.ReplayDialog)),
  sync: Sync,
  "sync-import": Sync,
  "sync-reset": Sync,
  "sync-webdav": Sync,
  "how-to": lazy(() => import("../dialogs/how-to.tsx").then((module) => module.HowToDialog)),
  keys: lazy(() => import("../dialogs/key-list.tsx").then((module) => module.KeyList)),
};
