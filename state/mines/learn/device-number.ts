import { DEVICE_NUMBERS } from "../../../core/mines/learn/skill.ts";
import { seededRandom } from "../../../core/random.ts";
import { isWhole } from "../../../core/shape.ts";
import type { Services } from "../../services.ts";

const KEY = "learn-device";

/** The number under which this device records skill. It is drawn when first asked for. */
export function deviceNumber({ cache, newId }: Pick<Services, "cache" | "newId">): number {
  const cached = cache.get(KEY);
  if (isWhole(cached, 0, DEVICE_NUMBERS - 1)) return cached;
  const drawn = seededRandom(newId())(DEVICE_NUMBERS);
  cache.set(KEY, drawn);
  return drawn;
}
