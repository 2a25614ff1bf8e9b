// The water in the air, drawn on a canvas over the cells. Lengths are in cells and times in ticks.
import { DIRECTIONS } from "../../core/drops/cascade.ts";
import { cellAt, type Grid } from "../../core/grid.ts";
import type { Flight, Timeline } from "./timeline.ts";

export const SPLASH_TICKS = 3;
const WALL_TICKS = 1.6;
const BEADS = 11;
const DROPLET_RADIUS = 0.12;
/** How far out of its burst a droplet hovers while it waits its turn. */
const HOVER = 0.3;
const TURN = 2 * Math.PI;

const easeOut = (share: number): number => 1 - (1 - share) ** 3;
const polar = (angle: number, radius: number): [number, number] => [
  Math.cos(angle) * radius,
  Math.sin(angle) * radius,
];
/** A fixed scatter from 0 to 1, so that each frame finds a bead where the last one left it. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export interface Spray {
  draw(now: number): void;
  remove(): void;
}

export function createSpray(over: HTMLElement, grid: Grid, { beats, flights }: Timeline): Spray {
  const canvas = document.createElement("canvas");
  canvas.className = "spray";
  canvas.ariaHidden = "true";
  over.append(canvas);
  const scale = (over.clientWidth / grid.width) * Math.min(devicePixelRatio, 2);
  canvas.width = scale * grid.width;
  canvas.height = scale * grid.height;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { color: water, caretColor: deep, outlineColor: gloss } = getComputedStyle(canvas);
  const body = pen.createRadialGradient(0.02, 0, 0, 0, 0, DROPLET_RADIUS * 1.2);
  body.addColorStop(0.3, water);
  body.addColorStop(1, deep);
  const bursts = beats.filter((beat) => beat.water === 0);

  function moveTo(cell: number): void {
    const [row, column] = cellAt(grid, cell);
    pen.setTransform(scale, 0, 0, scale, (column + 0.5) * scale, (row + 0.5) * scale);
  }

  function dot(x: number, y: number, radius: number): void {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, TURN);
  }

  /** A sheet of water that is flung out into a crown, tears open in the middle, and leaves beads at its tips. */
  function splash(cell: number, share: number): void {
    const spread = easeOut(share);
    const tips = Array.from({ length: BEADS }, (_, bead) => {
      const seed = cell * BEADS + bead;
      return {
        angle: ((bead + 0.7 * scatter(seed)) / BEADS) * TURN,
        reach: 0.4 + (0.16 + 0.34 * scatter(seed + 0.3)) * spread,
        size: 0.028 + 0.036 * scatter(seed + 0.6),
      };
    });
    moveTo(cell);
    // With no GPU, a gradient this large costs a crowded frame its deadline.
    pen.fillStyle = deep;
    pen.globalAlpha = Math.max(1 - share * 1.6, 0);
    pen.beginPath();
    pen.moveTo(...polar(tips[0].angle, tips[0].reach));
    tips.forEach(({ angle }, bead) => {
      const next = tips[(bead + 1) % BEADS];
      const between = angle + ((next.angle - angle + TURN) % TURN) / 2;
      pen.quadraticCurveTo(...polar(between, 0.34 + 0.04 * spread), ...polar(next.angle, next.reach));
    });
    dot(0, 0, 0.44 * spread);
    pen.fill("evenodd");

    pen.fillStyle = water;
    pen.globalAlpha = Math.min(1, 2.5 - 2.5 * share);
    pen.beginPath();
    for (const { angle, reach, size } of tips) {
      const [x, y] = polar(angle, reach + 0.16 * share);
      dot(x, y + 0.14 * share ** 2, size * (1 - share * 0.7));
    }
    pen.fill();
  }

  /** Water thrown back from where a droplet struck. */
  function spatter(share: number, seed: number): void {
    pen.globalAlpha = 1 - share;
    pen.fillStyle = water;
    pen.beginPath();
    for (const side of [-1, -0.45, 0.45, 1]) {
      const back = 0.08 + 0.2 * scatter(seed + side);
      dot(-back * easeOut(share), side * (0.1 + 0.26 * easeOut(share)), 0.034 * (1 - share * 0.6));
    }
    pen.fill();
  }

  function droplet(tail: number): void {
    const radius = DROPLET_RADIUS;
    pen.globalAlpha = 1;
    pen.fillStyle = body;
    pen.beginPath();
    pen.arc(0, 0, radius, -TURN / 4, TURN / 4);
    pen.bezierCurveTo(-radius, radius, -tail * 0.7, radius * 0.25, -tail, 0);
    pen.bezierCurveTo(-tail * 0.7, -radius * 0.25, -radius, -radius, 0, -radius);
    pen.fill();
    pen.fillStyle = gloss;
    pen.beginPath();
    dot(radius * 0.25, -radius * 0.35, radius * 0.26);
    pen.fill();
  }

  function fly({ cell, direction, distance, target, born, leaves, lands }: Flight, now: number): void {
    // A droplet ends at the near side of its drop, or at the rim.
    const reach = distance - (target === undefined ? 0.52 : 0.22);
    const waited = HOVER * easeOut(Math.min(Math.min(now, leaves) - born, 1));
    const share = Math.min(Math.max((now - leaves) / (lands - leaves), 0), 1);
    const out = waited + (reach - waited) * share;
    const [down, right] = DIRECTIONS[direction];
    moveTo(cell);
    pen.rotate(Math.atan2(down, right));
    pen.translate(out, 0);
    if (now < lands) droplet(Math.min(0.17 + (out - waited) * 0.22, 0.36));
    else spatter((now - lands) / WALL_TICKS, cell + direction);
  }

  return {
    draw(now) {
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
      for (const { at, cell } of bursts) {
        if (now >= at && now < at + SPLASH_TICKS) splash(cell, (now - at) / SPLASH_TICKS);
      }
      for (const flight of flights) {
        if (now >= flight.born && now < flight.lands + WALL_TICKS) fly(flight, now);
      }
    },
    remove: () => canvas.remove(),
  };
}
