import type { ComponentType } from "preact";
import { GamesContext, type LoadedGames } from "../game/views.ts";
import { type Lazy, lazy } from "../lazy.tsx";
import { GAME_ENTRIES } from "./games.ts";

async function loadGames(): Promise<LoadedGames> {
  const games = Object.entries(GAME_ENTRIES).map(async ([game, { title, loadViews }]) => [
    game,
    { title, ...(await loadViews()) },
  ]);
  return Object.fromEntries(await Promise.all(games));
}

/** Like `lazy`, for a component that calls `useGames`, or holds one that does. */
export const lazyWithGames = <Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> =>
  lazy(async () => {
    const [View, games] = await Promise.all([load(), loadGames()]);
    return (props: Props) => (
      <GamesContext.Provider value={games}>
        <View {...props} />
      </GamesContext.Provider>
    );
  });
