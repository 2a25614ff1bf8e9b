import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellAt, type Grid } from "../../core/grid.ts";
import { Icon, TICK_ICON } from "../icon.tsx";

interface RingProps {
  readonly grid: Grid;
  readonly cell: number;
}

/** A ring on the cell of the move to come. On a board that scrolls, it keeps itself in view. */
export function NextMove({ grid, cell }: RingProps): VNode {
  const ring = useRef<HTMLDivElement>(null);
  const [row, column] = cellAt(grid, cell);
  useLayoutEffect(() => {
    const side = ring.current?.offsetWidth ?? 0;
    const view = ring.current?.closest(".board");
    if (!view) return;
    const showing = (from: number, room: number, place: number): number =>
      place * side < from || (place + 1) * side > from + room ? place * side - room / 2 : from;
    view.scrollTo(
      showing(view.scrollLeft, view.clientWidth, column),
      showing(view.scrollTop, view.clientHeight, row),
    );
  }, [row, column]);
  return <div ref={ring} class="move-ring" style={{ "--row": row, "--column": column }} />;
}

export function BetterMove({ grid, cell }: RingProps): VNode {
  const [row, column] = cellAt(grid, cell);
  return (
    <div class="move-ring better" style={{ "--row": row, "--column": column }}>
      <Icon d={TICK_ICON} />
    </div>
  );
}
