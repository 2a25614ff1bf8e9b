import { expect, test } from "vitest";
import { PRESETS } from "../../core/mines/board.ts";
import { playSlot } from "../../core/slot.ts";
import { createCoach } from "../../state/mines/coach.ts";
import { createMinesController } from "../../state/mines/controller.ts";
import { createDevice, settled } from "./device.ts";

async function gameWithWorker() {
  const page = createDevice().page();
  const worker = { isBroken: false };
  const solver = {
    run: (...search) =>
      worker.isBroken ? Promise.reject(new Error("no script")) : page.solver.run(...search),
  };
  const source = () => ({ ...PRESETS.intermediate, deal: "no-guess", flagWin: true });
  const game = createMinesController(
    { ...page, solver },
    { slot: playSlot("mines", "intermediate"), source, isBlank: true },
  );
  await settled();
  return { game, solver, worker };
}

test("a deal that could not run is not one that found nothing, and can be made again", async () => {
  const { game, worker } = await gameWithWorker();
  worker.isBroken = true;
  game.act("open", 40);
  await settled();
  expect(game.dealing.couldNotRun.value).toBe(true);
  worker.isBroken = false;
  game.dealAgain();
  await settled();
  expect(game.record.value.setup).toMatchObject({ deal: "no-guess", start: 40 });
});

test.each(["hint", "odds"])(
  "a search for %s that could not run is no answer and no help, and the next is a real one",
  async (kind) => {
    const { game, solver, worker } = await gameWithWorker();
    game.act("open", 40);
    await settled();
    const coach = createCoach(solver, game);
    async function ask() {
      if (kind === "hint") coach.hint(40);
      else coach.toggleOdds();
      await settled();
      const answer =
        kind === "hint" ? "safe" in (coach.advice.value?.hint ?? {}) : Array.isArray(coach.odds.value);
      return [coach.failed.value, answer, game.record.value.assists];
    }
    worker.isBroken = true;
    expect(await ask()).toEqual([kind, false, []]);
    worker.isBroken = false;
    expect(await ask()).toEqual([undefined, true, [kind]]);
  },
);
