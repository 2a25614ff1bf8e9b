import { DAY_MS } from "../core/day.ts";
import type { Time } from "../state/environment.ts";

export const systemTime: Time = {
  now: () => Date.now(),
  steady: () => performance.now(),
  today() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  },
  zone: () => -new Date().getTimezoneOffset(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
};
