import { isOver, type TimedMove } from "../../game.ts";
import { neighbours } from "../../grid.ts";
import { canOpen, FLAG, isOpen, type Mines, type MinesState, minesRules, QUESTION } from "../game.ts";
import type { MinesSetup } from "../setup.ts";
import { type Action, type ButtonEvent, type ClickRules, OUTSIDE } from "./recording.ts";

export type MinesMove = TimedMove<Mines["kind"]>;

/** Turns another program's presses and releases into our moves, playing each as it goes. */
export class Mouse {
  game: MinesState;
  /** On the file's clock. Clicks that did nothing are moves too; those off the board are not. */
  readonly moves: MinesMove[] = [];
  /** When the first cell opened. */
  startsAt: number | undefined;

  private readonly rules: ClickRules;
  private questions: boolean;
  private now = 0;
  private left = false;
  private right = false;
  private middle = false;
  private shift = false;
  private hasUsedLeft = false;
  /** The left button is still down from a chord that is done. */
  private leftAfterChord = false;
  /** An open cell under the right button: a wasted click, unless a chord follows. */
  private rightOnOpenCell = OUTSIDE;
  private released = OUTSIDE;
  private lastWasted = false;

  constructor(setup: MinesSetup, rules: ClickRules) {
    this.game = minesRules.start(setup);
    this.rules = rules;
    this.questions = rules.questions ?? false;
  }

  follow({ action, at, cell }: ButtonEvent): void {
    this.now = at;
    if (action.endsWith("Up")) this.released = cell;
    this.act(action, cell);
  }

  private act(action: Action, cell: number): void {
    if (this.middle && this.rules.middleBlocks && (action === "leftDown" || action === "rightDown")) return;
    switch (action) {
      case "leftDown":
      case "shiftLeftDown":
        this.left = this.hasUsedLeft = true;
        this.leftAfterChord = false;
        this.shift = action === "shiftLeftDown";
        break;
      case "bothDown":
        this.left = this.right = this.hasUsedLeft = true;
        break;
      case "leftUp":
        this.leftUp(cell);
        break;
      case "rightDown":
        this.rightDown(cell);
        break;
      case "rightUp":
        this.rightUp(cell);
        break;
      case "middleDown":
        this.middle = true;
        if (this.rules.middleBlocks) this.left = this.right = false;
        break;
      case "middleUp":
        this.middle = false;
        this.chord(cell);
        break;
      case "leftToggle":
        this.act(this.left ? "leftUp" : "leftDown", cell);
        break;
      case "rightToggle":
        this.act(this.right ? "rightUp" : "rightDown", cell);
        break;
      case "middleToggle":
        this.act(this.middle ? "middleUp" : "middleDown", cell);
        break;
      case "preFlag":
        if (this.game.faces[cell] !== FLAG) this.play("flag", cell);
        break;
      case "toggleQuestions":
        this.questions = !this.questions;
        break;
      case "shownOpen":
        this.reconcile(cell);
    }
  }

  private leftUp(cell: number): void {
    // Some programs begin to record with the clock, after the first press.
    if (!this.left && this.hasUsedLeft) return;
    const face = this.game.faces[cell];
    if (this.right || this.shift) this.chord(cell);
    else if (!this.leftAfterChord) this.play(this.rules.leftChords && isOpen(face) ? "chord" : "open", cell);
    else if (this.rules.rilianClicks && canOpen(face)) this.play("open", cell);
    this.left = this.shift = this.leftAfterChord = false;
    this.hasUsedLeft = true;
  }

  private rightDown(cell: number): void {
    this.right = true;
    this.rightOnOpenCell = OUTSIDE;
    if (this.left) return;
    const face = this.game.faces[cell];
    if (isOpen(face)) this.rightOnOpenCell = cell;
    else this.play(face === QUESTION || (face === FLAG && this.questions) ? "question" : "flag", cell);
  }

  private rightUp(cell: number): void {
    if (!this.right) return;
    if (this.left) this.chord(cell);
    else this.play("flag", this.rightOnOpenCell);
    this.leftAfterChord = this.left;
    this.right = this.shift = false;
  }

  private chord(cell: number): void {
    this.rightOnOpenCell = OUTSIDE;
    // An attempt to open an open cell is just as wasted, and opens nothing by our rules either.
    const refused = this.rules.noBlankChords && this.game.faces[cell] === 0 && this.touches(cell, canOpen);
    this.play(refused ? "open" : "chord", cell);
  }

  /** Makes the move that explains a cell which the program opened and we did not, if a known rule does. */
  private reconcile(cell: number): void {
    const face = this.game.faces[cell];
    if (cell === OUTSIDE || isOpen(face)) return;
    if (face === FLAG) {
      // This program's openings remove flags.
      if (!this.touches(cell, (near) => near === 0)) return;
      this.play("flag", cell);
      this.play("open", cell);
    } else if (cell === this.released) {
      this.play("open", cell);
    } else if (neighbours(this.game, cell).includes(this.released)) {
      // This program chords on a left click, which we took for a wasted one.
      const last = this.moves.at(-1);
      if (last?.kind !== "open" || last.cell !== this.released || !this.lastWasted) return;
      this.moves.pop();
      this.play("chord", this.released);
    }
  }

  private touches(cell: number, isSought: (face: number) => boolean): boolean {
    return neighbours(this.game, cell).some((near) => isSought(this.game.faces[near]));
  }

  private play(kind: Mines["kind"], cell: number): void {
    if (cell === OUTSIDE || isOver(this.game.status)) return;
    const move = { kind, cell, at: this.now };
    const { state, events } = minesRules.apply(this.game, move);
    this.moves.push(move);
    this.game = state;
    this.lastWasted = events[0].kind === "refused";
    if (state.status !== "ready") this.startsAt ??= this.now;
  }
}
