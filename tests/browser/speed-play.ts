// A speed player's game, planned from a known layout and played through the browser's own input pipeline.
import type { CDPSession, Page } from "playwright-core";
import type { Move } from "../../core/game.ts";
import { neighbours } from "../../core/grid.ts";
import { PRESETS, type Preset } from "../../core/mines/board.ts";
import { scatter } from "../../core/mines/deal/scatter.ts";
import { canOpen, isOpen, type Mines, minesRules } from "../../core/mines/game.ts";
import { laidSetup, type MinesSetup } from "../../core/mines/setup.ts";
import { seededRandom } from "../../core/random.ts";

export type MinesMove = Move<Mines["kind"]>;

export const presetSetup = (preset: Preset, seed: string): MinesSetup => ({
  ...laidSetup(scatter(PRESETS[preset], 0, "opening", seededRandom(seed)), "opening", 0),
  flagWin: false,
});

/** Moves that win, and each of which changes the board. With flags, it chords wherever a number has a cell left. */
export function winningMoves(setup: MinesSetup, usesFlags = true): MinesMove[] {
  const moves: MinesMove[] = [];
  let game = minesRules.start(setup);
  const play = (kind: Mines["kind"], cell: number): void => {
    moves.push({ kind, cell });
    game = minesRules.apply(game, { kind, cell }).state;
  };
  for (let cell = 0; game.status !== "won"; cell++) {
    if (game.layout.cells[cell] || !canOpen(game.faces[cell])) continue;
    const number = usesFlags ? neighbours(game, cell).find((near) => isOpen(game.faces[near])) : undefined;
    if (number === undefined || cell % 3 === 0) {
      play("open", cell);
      continue;
    }
    for (const near of neighbours(game, number))
      if (game.layout.cells[near] && canOpen(game.faces[near])) play("flag", near);
    play("chord", number);
  }
  return moves;
}

const HELD = { left: 1, right: 2, middle: 4 };

/** A mouse and keyboard that never wait for the page. `settled` waits until all that was sent has arrived. */
export async function fastHands(page: Page, { width }: MinesSetup) {
  const cdp: CDPSession = await page.context().newCDPSession(page);
  const box = await page.locator("[role=grid]").boundingBox();
  if (!box) throw new Error("The board is not on view.");
  const side = box.width / width;
  const sent: Promise<unknown>[] = [];
  let place = { x: 0, y: 0 };
  let buttons = 0;
  const mouse = (type: "mouseMoved" | "mousePressed" | "mouseReleased", button: keyof typeof HELD | "none") =>
    sent.push(
      cdp.send("Input.dispatchMouseEvent", {
        type,
        button,
        buttons,
        clickCount: Number(type !== "mouseMoved"),
        ...place,
      }),
    );
  return {
    /** `share` below 1 goes that part of the way. */
    moveTo(cell: number, share = 1) {
      const x = box.x + ((cell % width) + 0.4) * side;
      const y = box.y + (Math.floor(cell / width) + 0.6) * side;
      place = { x: place.x + (x - place.x) * share, y: place.y + (y - place.y) * share };
      mouse("mouseMoved", buttons & 1 ? "left" : buttons & 2 ? "right" : buttons & 4 ? "middle" : "none");
    },
    down(button: keyof typeof HELD) {
      buttons |= HELD[button];
      mouse("mousePressed", button);
    },
    up(button: keyof typeof HELD) {
      buttons &= ~HELD[button];
      mouse("mouseReleased", button);
    },
    key(key: string) {
      for (const type of ["rawKeyDown", "keyUp"] as const)
        sent.push(cdp.send("Input.dispatchKeyEvent", { type, key }));
    },
    settled: () => Promise.all(sent.splice(0)),
  };
}
