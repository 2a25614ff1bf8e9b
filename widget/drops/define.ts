import { define } from "../element.ts";

define("drops", () => import("./game.ts"));
