import { refuse } from "./fault.ts";

/** Reads big-endian fields in turn, and refuses the file on running past its end. */
export class ByteReader {
  readonly bytes: Uint8Array;
  readonly format: string;
  at: number;

  constructor(bytes: Uint8Array, format: string, at = 0) {
    this.bytes = bytes;
    this.format = format;
    this.at = at;
  }

  get remaining(): number {
    return this.bytes.length - this.at;
  }

  skip(length: number): void {
    if (length > this.remaining) refuse("cutOff", { format: this.format });
    this.at += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  unsigned(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.bytes[at];
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes up to a zero, which is passed over. */
  untilZero(): Uint8Array {
    const end = this.bytes.indexOf(0, this.at);
    return this.take(end < 0 ? this.remaining + 1 : end + 1 - this.at).subarray(0, -1);
  }

  /** Refuses the file as damaged at the byte just read. */
  damaged(): never {
    refuse("damaged", { format: this.format, byte: this.at });
  }
}

/** One character to a byte, so that a pattern's index is an offset in the file. */
export function charactersOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
