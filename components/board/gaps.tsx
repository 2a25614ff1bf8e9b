import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Grid } from "../../core/grid.ts";

/** A unit square with a rounded hole. */
const FRAME =
  "M-1-1h3v3h-3ZM.2.04A.16.16 0 0 0 .04.2v.6A.16.16 0 0 0 .2.96h.6A.16.16 0 0 0 .96.8V.2A.16.16 0 0 0 .8.04Z";

/** The gaps between cells and their round corners, as one tiled picture: a border on each cell paints far slower. */
export function Gaps({ width, height }: Grid): VNode {
  const id = useId();
  return (
    <svg class="gaps" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <pattern id={id} width="1" height="1" patternUnits="userSpaceOnUse">
        <path d={FRAME} />
      </pattern>
      <rect width={width} height={height} fill={`url(#${id})`} />
    </svg>
  );
}
