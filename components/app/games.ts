import type { ComponentType } from "preact";
import type { Slots } from "../../state/app.ts";
import { lazy } from "../lazy.tsx";
import { MinesScreen } from "../mines/screen.tsx";

export interface Game extends Slots {
  readonly name: "mines" | "drops";
  readonly Screen: ComponentType<{ slot: string }>;
}

export const GAMES: readonly Game[] = [
  {
    name: "mines",
    home: "mines/beginner",
    play: /^mines\/(beginner|intermediate|expert|custom)$/,
    other: /^mines\/(practice|imported\/(board|replay)|shared\/\w+)$/,
    Screen: MinesScreen,
  },
  {
    name: "drops",
    home: "drops/instant/normal",
    play: /^drops\/(instant|flight)\/(easy|normal|hard|random)$/,
    other: /^drops\/(practice|(shared|puzzle)\/\w+)$/,
    Screen: lazy(() => import("../drops/screen.tsx").then((module) => module.DropsScreen)),
  },
];

export const gameAt = (slot: string): Game => GAMES.find(({ name }) => slot.startsWith(`${name}/`)) as Game;
