import { define } from "./element.ts";

define("drops", () => import("./drops-game.ts"));
