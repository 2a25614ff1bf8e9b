/** The position may well be sound, but counting its arrangements exactly would overrun the budget. */
export class TangledError extends Error {
  override readonly name = "TangledError";

  constructor() {
    super("The position is too tangled to count exactly within the budget.");
  }
}

/** The result, or nothing if it is too tangled to find. */
export function unlessTangled<Result>(find: () => Result): Result | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof TangledError) return undefined;
    throw error;
  }
}
