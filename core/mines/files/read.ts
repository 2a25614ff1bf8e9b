import { formatRows } from "../../rows.ts";
import { LAYOUT_ROWS, POSITION_ROWS } from "../board.ts";
import { metricsOf } from "../metrics.ts";
import { refuse } from "./fault.ts";
import { minesIn } from "./layout.ts";
import { openFile } from "./open.ts";

/** A replay, or a board to play. */
export interface ReadLayout {
  format: "evf" | "rmv" | "avf" | "mvf" | "rawvf" | "mbf" | "text";
  /** Rows of `*` and `.`. */
  layout: string[];
  mines: number;
  bbbv: number;
  /** In a replay: from the first opening move to the end. */
  timeMs?: number;
  /** In a replay: whether its moves clear the board. */
  won?: boolean;
  /** In a replay that names one. */
  player?: string;
}

/** A position does not say where its mines are, so it has no layout. */
export interface ReadPosition
  extends Partial<Record<"layout" | "bbbv" | "timeMs" | "won" | "player", undefined>> {
  format: "position";
  /** Rows of `0` to `8` and `.`, as `probabilities` and `bestMove` take them. */
  position: string[];
  mines: number;
}

/** Checks by tag, since bytes from a frame or a test runner fail `instanceof`. */
function bytesOf(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  const isBuffer = Object.prototype.toString.call(source).endsWith("ArrayBuffer]");
  return isBuffer ? new Uint8Array(source as ArrayBuffer) : refuse("notBytes");
}

/**
 * Reads a replay (EVF, RMV, AVF, MVF, RAWVF), a board (MBF, text) or a text position. The content tells the
 * format; `fileName` only helps to word a refusal, an `Error` whose `cause` is a short code.
 */
export function read(bytes: Uint8Array | ArrayBuffer, fileName = ""): ReadLayout | ReadPosition {
  const file = openFile(bytesOf(bytes), String(fileName));
  if (file.kind === "position") {
    return {
      format: file.format,
      position: formatRows(file.position, POSITION_ROWS.alphabet),
      mines: file.mines,
    };
  }
  const board = {
    format: file.format,
    layout: formatRows(file.layout, LAYOUT_ROWS.alphabet),
    mines: minesIn(file.layout),
    bbbv: metricsOf(file.layout).bbbv,
  };
  if (file.kind === "board") return board;
  const { timeMs, status, player } = file;
  return { ...board, timeMs, won: status === "won", ...(player && { player }) };
}
