import type { Solver } from "../state/services.ts";

/** Fetched when the player first shows interest, or a deal needs it. `load` gives the function that makes it. */
export function lazySolver(load: () => Promise<() => Solver>): Solver {
  let solver: Solver | undefined;
  async function loaded(): Promise<Solver> {
    const create = await load();
    solver ??= create();
    return solver;
  }
  return {
    warm: () =>
      loaded().then(
        (ready) => ready.warm(),
        () => {},
      ),
    run: async (...search) => (solver ?? (await loaded())).run(...search),
    release: (all) => solver?.release(all),
  };
}
