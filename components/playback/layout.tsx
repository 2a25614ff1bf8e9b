import type { ComponentChildren, VNode } from "preact";
import type { Grid } from "../../core/grid.ts";
import "./replay.css";

const MOST_NARROW_COLUMNS = 16;

/** Fits a board and the words around it into the window. Only a broad board is given its whole width. */
export function ReplayLayout({ grid, children }: { grid: Grid; children: ComponentChildren }): VNode {
  return (
    <div
      class={grid.width > MOST_NARROW_COLUMNS ? "replay broad" : "replay"}
      style={{ "--columns": grid.width, "--rows": grid.height }}
    >
      {children}
    </div>
  );
}
