import type { VNode } from "preact";

export interface ChartPoint {
  /** Along the axis, from 0 to 1. */
  readonly place: number;
  readonly value: number;
  readonly words: string;
}

interface LineChartProps {
  readonly title: string;
  readonly points: readonly ChartPoint[];
  /** Drawn as stars, under this name. */
  readonly marks?: { readonly name: string; readonly points: readonly ChartPoint[] };
  /** From the bottom. The outer ones are the edges of the plot. */
  readonly ticks: readonly number[];
  /** The two ends of the horizontal axis. */
  readonly ends: readonly [string, string];
  format(value: number): string;
}

const STAR = "m0-6 1.8 3.7 4.1.6-3 2.9.7 4L0 3.3l-3.6 1.9.7-4-3-2.9 4.1-.6Z";

export function LineChart({ title, points, marks, ticks, ends, format }: LineChartProps): VNode {
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const down = (value: number): number => (100 * (high - value)) / (high - low);
  const stars = marks?.points ?? [];
  const summary = [points[0], points.length > 1 && points.at(-1), stars.at(-1)].flatMap((point) =>
    point ? [point.words] : [],
  );
  return (
    <figure class="line-chart">
      <figcaption>
        {title}
        {stars.length > 0 && (
          <span aria-hidden="true">
            <svg viewBox="-7 -7 14 14" aria-hidden="true">
              <path class="star" d={STAR} />
            </svg>
            {marks?.name}
          </span>
        )}
      </figcaption>
      <svg class="plot" role="img" aria-label={[title, ...summary].join("; ")}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${down(tick)}%`} y2={`${down(tick)}%`} />
            <text x={-8} y={`${down(tick)}%`} dy="0.35em" text-anchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        <text y="100%" dy="1.5em">
          {ends[0]}
        </text>
        <text x="100%" y="100%" dy="1.5em" text-anchor="end">
          {ends[1]}
        </text>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.map(({ place, value }) => `${100 * place},${down(value)}`).join(" ")} />
        </svg>
        {points.map(({ place, value, words }) => (
          <circle key={place} cx={`${100 * place}%`} cy={`${down(value)}%`} r={2.5}>
            <title>{words}</title>
          </circle>
        ))}
        {stars.map(({ place, value, words }) => (
          <svg key={place} x={`${100 * place}%`} y={`${down(value)}%`}>
            <title>{words}</title>
            <path class="star" d={STAR} />
          </svg>
        ))}
      </svg>
    </figure>
  );
}
