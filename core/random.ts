/** Returns a whole number from 0 to `limit - 1`, each equally likely. */
export type Random = (limit: number) => number;

/**
 * The sfc32 generator, in integer arithmetic so that every engine agrees.
 * Daily puzzles are defined by this stream: it must never change.
 */
export function seededRandom(seed: string): Random {
  let a = 0x9e3779b9 | 0;
  let b = 0x243f6a88;
  let c = 0xb7e15162 | 0;
  let counter = 1;
  const next = (): number => {
    const result = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 2;
  };
  for (let place = 0; place < seed.length; place++) {
    a = Math.imul(a ^ seed.charCodeAt(place), 0x01000193);
    next();
  }
  for (let round = 0; round < 15; round++) next();

  const range = 2 ** 30;
  return (limit) => {
    for (;;) {
      const draw = next();
      const value = draw % limit;
      // The last, incomplete run of `limit` draws would favour small values.
      if (draw - value <= range - limit) return value;
    }
  };
}
