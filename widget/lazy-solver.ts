import type { Solver } from "../state/services.ts";

/** Fetched when the player first shows interest, or a deal needs it. */
export function lazySolver(lifetime: AbortSignal): Solver {
  let solver: Solver | undefined;
  async function load(): Promise<Solver> {
    const { guestSolver } = await import("./solver.ts");
    solver ??= guestSolver(lifetime);
    return solver;
  }
  return {
    warm: () =>
      load().then(
        (loaded) => loaded.warm(),
        () => {},
      ),
    run: async (...search) => (await load()).run(...search),
    release: (all) => solver?.release(all),
  };
}
