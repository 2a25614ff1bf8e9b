import { define } from "./element.ts";

define("mines", () => import("./mines-game.ts"));
