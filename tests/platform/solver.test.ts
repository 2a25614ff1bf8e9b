import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createSolver, NO_WORKER } from "../../platform/solver.ts";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A solver whose workers the test answers for. */
function solverAndWorkers() {
  const workers = [];
  const solver = createSolver(() => {
    const worker = {
      asked: [],
      isEnded: false,
      postMessage: (message) => worker.asked.push(message),
      terminate() {
        worker.isEnded = true;
      },
      reply: (data) => worker.onmessage({ data }),
    };
    workers.push(worker);
    return worker;
  });
  return { solver, workers };
}

test("a search reports its progress, then its answer, and its worker serves the next", async () => {
  const { solver, workers } = solverAndWorkers();
  const shares = [];
  const first = solver.run("odds", 1, { onProgress: (share) => shares.push(share) });
  workers[0].reply({ progress: 0.5 });
  workers[0].reply({ answer: "found" });
  expect([await first, shares]).toEqual(["found", [0.5]]);
  const second = solver.run("hint", 2);
  workers[0].reply({ error: "No such position." });
  await expect(second).rejects.toThrow("No such position.");
  expect(workers.map(({ asked }) => asked.map(({ name }) => name))).toEqual([["odds", "hint"]]);
});

test("cancelling one search ends its worker and leaves the other alone", async () => {
  const { solver, workers } = solverAndWorkers();
  const stop = new AbortController();
  const [cancelled, other] = [solver.run("odds", 1, { signal: stop.signal }), solver.run("odds", 2)];
  stop.abort();
  await expect(cancelled).rejects.toThrow("cancelled");
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
  workers[1].reply({ answer: 2 });
  expect(await other).toBe(2);
});

test("a search that is cancelled already starts no worker", async () => {
  const { solver, workers } = solverAndWorkers();
  await expect(solver.run("odds", 1, { signal: AbortSignal.abort() })).rejects.toThrow();
  expect(workers).toEqual([]);
});

test("interest readies one worker, which ends when it is left unused", () => {
  const { solver, workers } = solverAndWorkers();
  solver.warm();
  solver.warm();
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([false]);
  vi.runAllTimers();
  expect(workers[0].isEnded).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test("a worker that fails to load is named as the cause, and the next search tries a new one", async () => {
  const { solver, workers } = solverAndWorkers();
  const failed = solver.run("odds", 1);
  workers[0].onerror();
  await expect(failed).rejects.toThrow(NO_WORKER);
  const next = solver.run("odds", 1);
  workers[1].reply({ answer: "found" });
  expect(await next).toBe("found");
});

test("releasing all ends every search", async () => {
  const { solver, workers } = solverAndWorkers();
  const searches = [solver.run("odds", 1), solver.run("odds", 2)];
  solver.release(true);
  for (const search of searches) await expect(search).rejects.toThrow("cancelled");
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true]);
});
