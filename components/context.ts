import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Services } from "../state/services.ts";

export interface Host extends Services {
  /** Where a game's keys are heard: the document in the app, and the element alone in a widget. */
  readonly keys: EventTarget;
}

export const HostContext = createContext<Host>(undefined as never);

export const useHost = (): Host => useContext(HostContext);

/** Picks the player's language from a table in locales/. */
export const useText = <Text>(table: { en: Text; zh: Text }): Text => table[useHost().language.value];
