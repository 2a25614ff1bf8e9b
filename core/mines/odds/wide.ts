const UNIT = 2 ** 256;
const PER_UNIT = 1 / UNIT;
/** The least that a ratio of two non-zero counts is ever given as. */
const FLOOR = 1e-300;

/**
 * A count beyond the range of a double: a 100×100 board has up to 2^10000 arrangements.
 * It is `digits × UNIT^units`, with `digits` zero, or from 1 up to `UNIT`.
 */
export class Wide {
  declare digits: number;
  declare units: number;

  constructor(value: number, units = 0) {
    this.digits = value;
    this.units = units;
    this.normalise();
  }

  times(factor: number): Wide {
    return new Wide(this.digits * factor, this.units);
  }

  dividedBy(divisor: Wide): Wide {
    return new Wide(this.digits / divisor.digits, this.units - divisor.units);
  }

  addProduct(a: Wide, b: Wide): void {
    const digits = a.digits * b.digits;
    if (digits === 0) return;
    const units = a.units + b.units;
    if (units === this.units) this.digits += digits;
    else if (units < this.units && this.digits > 0) this.digits += shifted(digits, units - this.units);
    else {
      this.digits = digits + (this.digits > 0 ? shifted(this.digits, this.units - units) : 0);
      this.units = units;
    }
    if (this.digits >= UNIT) this.normalise();
  }

  /** The ratio as a double, which is zero only if this count is. */
  over(whole: Wide): number {
    if (this.digits === 0) return 0;
    return Math.max(shifted(this.digits / whole.digits, this.units - whole.units), FLOOR);
  }

  private normalise(): void {
    for (; this.digits >= UNIT; this.units++) this.digits *= PER_UNIT;
    for (; this.digits < 1 && this.digits > 0; this.units--) this.digits *= UNIT;
  }
}

function shifted(digits: number, units: number): number {
  let value = digits;
  for (let rest = Math.min(units, 8); rest > 0; rest--) value *= UNIT;
  for (let rest = Math.max(units, -8); rest < 0; rest++) value *= PER_UNIT;
  return value;
}
