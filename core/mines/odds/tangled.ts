/** The position may well be sound, but counting its arrangements exactly would overrun the budget. */
export class TangledError extends Error {
  override readonly name = "TangledError";

  constructor() {
    super("The position is too tangled to count exactly within the budget.");
  }
}
