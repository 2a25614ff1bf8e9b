import type { Layout } from "../board.ts";
import { ByteReader } from "./bytes.ts";
import { minesIn, readMineList } from "./layout.ts";

const HEADER_BYTES = 4;

/** The length that the header calls for, if the header and every mine that is there make sense. */
export function mbfLength(bytes: Uint8Array): number | undefined {
  const [width, height, minesHigh, minesLow] = bytes;
  const mines = minesHigh * 256 + minesLow;
  const length = HEADER_BYTES + 2 * mines;
  const inside = bytes.subarray(HEADER_BYTES, length).every((place, at) => place < (at % 2 ? height : width));
  return width * height > 0 && mines <= width * height && inside ? length : undefined;
}

/** Just as long as its count of mines calls for, wherever they lie. */
export function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER_BYTES + 2 * (bytes[2] * 256 + bytes[3]);
}

export function readMbf(bytes: Uint8Array): Layout {
  const reader = new ByteReader(bytes, "MBF");
  const grid = { width: reader.unsigned(1), height: reader.unsigned(1) };
  return readMineList(reader, grid, reader.unsigned(2), "xy");
}

export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { width, height, cells } = layout;
  const mines = minesIn(layout);
  const list = [...cells].flatMap((mine, cell) => (mine ? [cell % width, Math.floor(cell / width)] : []));
  return Uint8Array.from([width, height, mines >> 8, mines & 255, ...list]);
}
