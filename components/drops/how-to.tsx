import type { VNode } from "preact";
import { dropsHowTo } from "../../locales/drops/how-to.ts";
import { useText } from "../context.ts";
import { Icon } from "../icon.tsx";
import { CellContent } from "./drop.tsx";
import "./how-to.css";

/** Three by three: water, a burst, or the way that a droplet flies. */
const PICTURES = ["012000340", "0^2<*>0v0", "*>4v00443"];
const SIGNS: Record<string, string> = {
  "^": "M12 19V5m-5 5 5-5 5 5",
  v: "M12 5v14m-5-5 5 5 5-5",
  "<": "M19 12H5m5-5-5 5 5 5",
  ">": "M5 12h14m-5-5 5 5-5 5",
  "*": "M12 2v5m0 10v5M2 12h5m10 0h5M5.5 5.5l2 2m9 9 2 2m0-13-2 2m-9 9-2 2",
};

function Picture({ lesson }: { lesson: number }): VNode {
  return (
    <div class="picture water" aria-hidden="true">
      {Array.from(PICTURES[lesson], (sign, cell) => (
        <div key={cell}>
          {sign in SIGNS ? <Icon d={SIGNS[sign]} /> : sign !== "0" && <CellContent value={Number(sign)} />}
        </div>
      ))}
    </div>
  );
}

export function DropsHowTo(): VNode {
  return (
    <>
      {useText(dropsHowTo).map((words, lesson) => (
        <li key={words}>
          <Picture lesson={lesson} />
          {words}
        </li>
      ))}
    </>
  );
}
