import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../../state/app.ts";
import type { Profile } from "../../state/profile.ts";

export interface Shell extends App {
  readonly profile: Profile;
  /** The address of a tab that shows the same app; add a hash to it. */
  readonly tabPage: string;
}

export const ShellContext = createContext<Shell>(undefined as never);

/** The app around the games. A widget has none, so a game's own view never asks for it. */
export const useShell = (): Shell => useContext(ShellContext);
