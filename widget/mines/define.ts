import { define } from "../element.ts";

define("mines", () => import("./game.ts"));
