// The registry of views.
import type { GameName } from "../../core/games.ts";
import { dropsTitle } from "../../locales/drops/title.ts";
import { minesTitle } from "../../locales/mines/title.ts";
import type { GameEntry } from "../game/views.ts";
import { lazy } from "../lazy.tsx";
import { MinesScreen } from "../mines/screen.tsx";

export const GAME_ENTRIES: Record<GameName, GameEntry> = {
  mines: {
    title: minesTitle,
    // A first visit opens on it, so it comes with the first script.
    Screen: MinesScreen,
    loadViews: () => import("../mines/views.ts").then((module) => module.minesViews),
  },
  drops: {
    title: dropsTitle,
    Screen: lazy(() => import("../drops/screen.tsx").then((module) => module.DropsScreen)),
    loadViews: () => import("../drops/views.ts").then((module) => module.dropsViews),
  },
};
