import type { VNode } from "preact";
import { Stars } from "../controls/stars.tsx";
import { ShareBar } from "./charts.tsx";

/** How many boards earned three stars, two and one. */
export function StarSpread({ stars }: { stars: readonly number[] }): VNode {
  return (
    <ul class="bars">
      {[3, 2, 1].map((earned) => {
        const boards = stars.filter((each) => each === earned).length;
        return (
          <li class="barred" key={earned}>
            <Stars stars={earned} />
            <b>{boards}</b>
            <ShareBar part={boards} whole={stars.length} />
          </li>
        );
      })}
    </ul>
  );
}
