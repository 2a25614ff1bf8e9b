import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../state/app.ts";
import type { Services } from "../state/services.ts";

export const ServicesContext = createContext<Services>(undefined as never);
export const AppContext = createContext<App>(undefined as never);

export const useServices = (): Services => useContext(ServicesContext);

/** The app around the games. An element has none, so a view that an element shows never asks for it. */
export const useApp = (): App => useContext(AppContext);

/** Picks the player's language from a file in locales/. */
export const useText = <Text>(texts: { en: Text; zh: Text }): Text => texts[useServices().language.value];
