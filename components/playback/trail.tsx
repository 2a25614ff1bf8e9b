import type { VNode } from "preact";
import type { Grid } from "../../core/grid.ts";
import { PATH_UNITS, type PathPoint, pointsUntil } from "../../core/pointer-path.ts";
import type { Playback } from "../../state/replay.ts";
import "./trail.css";

const TRAIL_MS = 1500;
/** The trail fades in this many steps. */
const PARTS = [0, 1, 2, 3, 4, 5];
const ARROW = "M0 0v12.5l3.1-2.8 2.1 4.8 2.1-.9-2.1-4.7h4Z";

interface TrailProps {
  readonly grid: Grid;
  readonly points: readonly PathPoint[];
  readonly playback: Playback;
}

/** The player's pointer at the replay's time, and where it has just been. */
export function Trail({ grid, points, playback }: TrailProps): VNode | null {
  const now = playback.time.value;
  const tip = points[pointsUntil(points, now) - 1];
  if (!tip) return null;
  const countAt = (part: number): number => pointsUntil(points, now - TRAIL_MS * (1 - part / PARTS.length));
  const lineOf = (part: number): string =>
    points
      .slice(Math.max(countAt(part) - 1, 0), countAt(part + 1))
      .map(({ x, y }) => `${x + 0.5},${y + 0.5}`)
      .join(" ");
  return (
    <svg
      class="trail"
      viewBox={`0 0 ${grid.width * PATH_UNITS} ${grid.height * PATH_UNITS}`}
      aria-hidden="true"
    >
      {PARTS.map((part) => (
        <g key={part} opacity={(part + 1) / PARTS.length}>
          <polyline class="edge" points={lineOf(part)} />
          <polyline points={lineOf(part)} />
        </g>
      ))}
      <path d={ARROW} transform={`translate(${tip.x + 0.5} ${tip.y + 0.5}) scale(0.8)`} />
    </svg>
  );
}
