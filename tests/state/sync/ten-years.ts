import { DAY_MS } from "../../../core/day.ts";
import { applyEntry } from "../../../core/progress/apply-entry.ts";
import { seededRandom } from "../../../core/random.ts";
import { updateProgress } from "../../../state/local-progress.ts";
import { device, dropsSave, minesSave, noon } from "./devices.ts";
import { simulatedArea, totalOf } from "./simulated-area.ts";

const DAYS = 3653;
const DAYS_TO_A_SYNC = 73;

function resultsOfADay(env, random) {
  const pick = (...choices) => choices[random(choices.length)];
  const today = env.time.today();
  const mines = () => ({
    mode: pick("beginner", "intermediate", "expert", "custom"),
    deal: pick("no-guess", "opening", "safe"),
    timeMs: 3000 * 2 ** (random(800) / 100),
  });
  const level = () => ({
    game: "drops",
    mode: pick("instant", "flight"),
    deal: pick("easy", "normal", "hard", "random"),
    level: 1 + random(30),
    score: random(900),
  });
  const stars = 1 + random(3);
  return [
    { ...pick(mines, level)(), outcome: "won" },
    { ...pick(mines, level)(), outcome: pick("won", "lost") },
    pick(
      { mode: "daily", daily: { day: today, late: false } },
      { game: "drops", mode: "daily", daily: { day: today, late: false }, stars },
      { game: "drops", mode: "daily", daily: { day: today - 1 - random(3), late: true }, stars },
      { game: "drops", mode: "puzzle", puzzle: `puzzle-${random(60)}`, stars },
    ),
  ].map(env.result);
}

/** Five devices that each play on four days in five for ten years, with 50 reinstalls and three games always unfinished. */
export async function playTenYears() {
  const random = seededRandom("ten years");
  const clock = noon();
  const area = simulatedArea(() => clock.now);
  const devices = ["a", "b", "c", "d", "e"].map((name) => device(name, { clock }));
  const once = new Set();
  let wins = 0;
  let peak = 0;
  let reinstalls = 0;
  for (let first = 0; first < DAYS; first += DAYS_TO_A_SYNC) {
    const entries = devices.map(() => []);
    for (let day = first; day < Math.min(DAYS, first + DAYS_TO_A_SYNC); day++) {
      clock.now += DAY_MS;
      for (const [place, env] of devices.entries()) {
        if (place !== day % 5 && random(4) === 0) continue;
        for (const result of resultsOfADay(env, random)) {
          entries[place].push({ v: 1, at: clock.now, today: env.time.today(), zone: 0, result });
          if (result.daily || result.puzzle) once.add(result.puzzle ?? result.game + result.daily.day);
          else if (result.outcome === "won") wins++;
        }
      }
    }
    for (const [place, env] of devices.entries()) {
      await updateProgress(env, (local) => entries[place].reduce(applyEntry, local));
      await env.store.write({
        "game:mines/expert": minesSave(env, env.newId(), { preset: "expert", flags: 300 }),
        "game:mines/intermediate": minesSave(env, env.newId(), { preset: "intermediate", flags: 100 }),
        "game:drops/instant/normal": dropsSave(env, env.newId(), 7),
      });
      await env.sync(area);
      peak = Math.max(peak, totalOf(area.items));
    }
    // The first device is never reinstalled, so that one record spans the whole ten years.
    if (reinstalls < 50) devices[1 + (reinstalls % 4)] = device(`reinstall ${reinstalls++}`, { clock });
  }
  return { area, clock, devices, peak, reinstalls, days: DAYS, wins: wins + once.size };
}
