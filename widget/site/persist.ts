import type { Profile } from "../../state/profile.ts";
import type { Services } from "../../state/services.ts";

const ASKED = "persist-asked";

/** After the first win on a page, asks the browser to keep the site's storage. Firefox prompts, so only once. */
export function askToPersist({ profile, cache, notice }: Services & { profile: Profile }): void {
  if (cache.get(ASKED)) return;
  let wins = profile.wins.peek();
  const stop = profile.wins.subscribe((now) => {
    // A cache that was lost is filled again from the store, which is no win.
    const isWin = now === wins + 1;
    wins = now;
    if (!isWin || document.hidden || cache.get(ASKED)) return;
    stop();
    cache.set(ASKED, true);
    navigator.storage?.persist?.().catch(() => {});
    notice.value ??= "clearable";
  });
}
