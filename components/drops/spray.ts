// The water in the air, drawn on a canvas over the cells. Lengths are in cells and times in ticks.
import { DIRECTIONS } from "../../core/drops/cascade.ts";
import { cellAt, type Grid } from "../../core/grid.ts";
import type { Flight, Timeline } from "./timeline.ts";

export const SPLASH_TICKS = 3;
const WALL_TICKS = 1.6;
const BEADS = 12;
const DROPLET_RADIUS = 0.105;
/** How far out of its burst a droplet hovers while it waits its turn. */
const HOVER = 0.3;
const TURN = 2 * Math.PI;

const easeOut = (share: number): number => 1 - (1 - share) ** 3;
/** A fixed scatter from 0 to 1, so that each frame finds a bead where the last one left it. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export interface Spray {
  draw(now: number): void;
  remove(): void;
}

export function createSpray(sheet: HTMLElement, grid: Grid, { beats, flights }: Timeline): Spray {
  const canvas = document.createElement("canvas");
  canvas.className = "spray";
  canvas.ariaHidden = "true";
  sheet.append(canvas);
  const scale = (sheet.clientWidth / grid.width) * Math.min(devicePixelRatio, 2);
  canvas.width = scale * grid.width;
  canvas.height = scale * grid.height;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { color: water, caretColor: deep, outlineColor: gloss } = getComputedStyle(canvas);
  const body = pen.createRadialGradient(0.02, 0, 0, 0, 0, DROPLET_RADIUS * 1.2);
  body.addColorStop(0.3, water);
  body.addColorStop(1, deep);
  const bursts = beats.filter((beat) => beat.water === 0);
  pen.strokeStyle = water;

  function moveTo(cell: number): void {
    const [row, column] = cellAt(grid, cell);
    pen.setTransform(scale, 0, 0, scale, (column + 0.5) * scale, (row + 0.5) * scale);
  }

  function dot(x: number, y: number, radius: number): void {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, TURN);
  }

  function splash(cell: number, share: number): void {
    const spread = easeOut(share);
    moveTo(cell);
    pen.fillStyle = water;
    pen.beginPath();
    dot(0, 0, 0.36 + 0.4 * spread);
    pen.globalAlpha = 0.55 * (1 - spread) ** 2;
    pen.fill();
    pen.globalAlpha = 0.8 * (1 - share) ** 2;
    pen.lineWidth = 0.012 + 0.1 * (1 - spread);
    pen.stroke();
    pen.globalAlpha = Math.min(1, 2 - 2 * share);
    pen.beginPath();
    for (let bead = 0; bead < BEADS; bead++) {
      const seed = cell * BEADS + bead;
      const angle = ((bead + scatter(seed)) / BEADS) * TURN;
      const reach = 0.25 + (0.3 + 0.5 * scatter(seed + 0.3)) * spread;
      const radius = (0.02 + 0.04 * scatter(seed + 0.6)) * (1 - share * 0.8);
      dot(Math.cos(angle) * reach, Math.sin(angle) * reach + 0.16 * share ** 2, radius);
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
      dot(-back * easeOut(share), side * 0.3 * easeOut(share), 0.04 * (1 - share * 0.6));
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
    if (now < lands) droplet(Math.min(0.17 + (out - waited) * 0.5, 0.42));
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
