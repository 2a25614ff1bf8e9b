// The site with one more entry in each registry, and nothing else changed.
import { GAME_ENTRIES } from "../../../components/app/games.ts";
import { DEFINITIONS } from "../../../core/definitions.ts";
import { GAMES } from "../../../core/games.ts";
import { lampsBasics, lampsDefinition, lampsEntry } from "./lamps.tsx";

Object.assign(GAMES, { lamps: lampsBasics });
Object.assign(DEFINITIONS, { lamps: lampsDefinition });
Object.assign(GAME_ENTRIES, { lamps: lampsEntry });

await import("../../../widget/site/main.ts");
