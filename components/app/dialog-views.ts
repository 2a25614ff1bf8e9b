import type { ComponentType } from "preact";
import { lazy } from "../lazy.tsx";

/** A panel wraps its content in a `DialogPage`. `subject` is whatever its opener passed. */
export type DialogView = ComponentType<{ subject?: unknown }>;

const Sync = lazy(() => import("../sync/dialog.tsx").then((module) => module.SyncDialog));

export const DIALOG_VIEWS: Record<string, DialogView> = {
  more: lazy(() => import("../dialogs/menu.tsx").then((module) => module.More)),
  stats: lazy(() => import("../stats/stats.tsx").then((module) => module.Stats)),
  calendar: lazy(() => import("../daily/calendar.tsx").then((module) => module.Calendar)),
  "daily:result": lazy(() => import("../daily/result-dialog.tsx").then((module) => module.ResultDialog)),
  share: lazy(() => import("../share/dialog.tsx").then((module) => module.ShareDialog)),
  settings: lazy(() => import("../dialogs/settings.tsx").then((module) => module.SettingsDialog)),
  history: lazy(() => import("../history/list.tsx").then((module) => module.HistoryDialog)),
  replay: lazy(() => import("../replay/dialog.tsx").then((module) => module.ReplayDialog)),
  open: lazy(() => import("../mines/replay/open.tsx").then((module) => module.OpenDialog)),
  sync: Sync,
  "sync-import": Sync,
  "sync-reset": Sync,
  "sync-webdav": Sync,
  "how-to": lazy(() => import("../dialogs/how-to.tsx").then((module) => module.HowTo)),
  keys: lazy(() => import("../dialogs/key-list.tsx").then((module) => module.KeyList)),
  "mines-modes": lazy(() => import("../mines/modes.tsx").then((module) => module.MinesModes)),
  "drops-modes": lazy(() => import("../drops/modes.tsx").then((module) => module.DropsModes)),
  puzzles: lazy(() => import("../drops/puzzle-picker.tsx").then((module) => module.PuzzlePicker)),
};
