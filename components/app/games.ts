// The registry of views.
import type { DropsSetup } from "../../core/drops/game.ts";
import type { GameName } from "../../core/games.ts";
import { dueTechniques } from "../../core/mines/learn/schedule.ts";
import { dropsTitle } from "../../locales/drops/title.ts";
import { minesTitle } from "../../locales/mines/title.ts";
import type { GameEntry } from "../game/views.ts";
import { FLAG_ICON } from "../icon.tsx";
import { lazy } from "../lazy.tsx";
import { MinesScreen } from "../mines/screen.tsx";

export const GAME_ENTRIES: Record<GameName, GameEntry> = {
  mines: {
    title: minesTitle,
    icon: FLAG_ICON,
    practice: { address: "mines/learn", due: (bests, today) => dueTechniques(bests, today).length },
    // A first visit opens on it, so it comes with the first script.
    Screen: MinesScreen,
    loadViews: () => import("../mines/views.ts").then((module) => module.minesViews),
  },
  drops: {
    title: dropsTitle,
    icon: "M12 3c2 3 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 9.5 10 6 12 3ZM9 15a3 3 0 0 0 2.5 2.5",
    isMidRun: ({ setup }) => ((setup as DropsSetup | undefined)?.run?.level ?? 0) > 1,
    Screen: lazy(() => import("../drops/screen.tsx").then((module) => module.DropsScreen)),
    loadViews: () => import("../drops/views.ts").then((module) => module.dropsViews),
  },
};
