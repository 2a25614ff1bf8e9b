import type { ComponentType } from "preact";
import { lazy } from "../lazy.tsx";

/** A panel wraps its content in a `Sheet`. `subject` is whatever its opener passed. */
export type PanelView = ComponentType<{ subject?: unknown }>;

const Sync = lazy(() => import("../sync/panel.tsx").then((module) => module.SyncPanel));

export const PANELS: Record<string, PanelView> = {
  more: lazy(() => import("./more.tsx").then((module) => module.More)),
  stats: lazy(() => import("../stats/stats.tsx").then((module) => module.Stats)),
  calendar: lazy(() => import("../daily/calendar.tsx").then((module) => module.Calendar)),
  "daily:result": lazy(() => import("../daily/result-panel.tsx").then((module) => module.ResultPanel)),
  share: lazy(() => import("../share/panel.tsx").then((module) => module.SharePanel)),
  settings: lazy(() => import("./settings.tsx").then((module) => module.SettingsPanel)),
  history: lazy(() => import("../history/list.tsx").then((module) => module.HistoryPanel)),
  replay: lazy(() => import("../replay/panel.tsx").then((module) => module.ReplayPanel)),
  open: lazy(() => import("../replay/open.tsx").then((module) => module.OpenPanel)),
  sync: Sync,
  "sync-import": Sync,
  "sync-reset": Sync,
  "sync-webdav": Sync,
  "how-to": lazy(() => import("./how-to.tsx").then((module) => module.HowTo)),
  keys: lazy(() => import("./key-list.tsx").then((module) => module.KeyList)),
  "mines-modes": lazy(() => import("../mines/modes.tsx").then((module) => module.MinesModes)),
  "drops-modes": lazy(() => import("../drops/modes.tsx").then((module) => module.DropsModes)),
  puzzles: lazy(() => import("../drops/puzzle-picker.tsx").then((module) => module.PuzzlePicker)),
};
