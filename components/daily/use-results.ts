import { useLayoutEffect, useState } from "preact/hooks";
import { type DailyResults, followDailyResults } from "../../state/friends.ts";
import { useApp, useServices } from "../context.ts";

/** The player's and their friends' results, live for as long as the caller is shown. Undefined until they are read. */
export function useDailyResults(): DailyResults | undefined {
  const services = useServices();
  const { profile } = useApp();
  const [followed] = useState(() => followDailyResults(services, profile));
  useLayoutEffect(() => followed.stop, [followed]);
  return followed.value.value;
}
