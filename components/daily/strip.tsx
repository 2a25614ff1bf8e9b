import type { VNode } from "preact";
import type { Square } from "../../core/daily-rules.ts";
import { dailyResultText } from "../../locales/daily-result.ts";
import { useText } from "../context.ts";
import "./result.css";

/** A result's coloured squares. `about` says what they mean. */
export function Strip({ squares, about = "" }: { squares: readonly Square[]; about?: string }): VNode | null {
  const names = useText(dailyResultText).squares;
  if (squares.length === 0) return null;
  const label = `${squares.map((square) => names[square]).join(", ")}. ${about}`;
  return (
    <span class="strip" role="img" aria-label={label} title={about}>
      {[...squares.entries()].map(([place, square]) => (
        <i key={place} data-square={square} />
      ))}
    </span>
  );
}
