// All that the first board can do without, gathered so that it comes in one fetch.
export * as actions from "./actions.ts";
export { Banner } from "./banner.tsx";
export { Note } from "./note.tsx";
