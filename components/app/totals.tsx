import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { useApp, useText } from "../context.ts";
import { Icon } from "../icon.tsx";

export const FLAME_ICON =
  "M11 2.5c4 2 5 5.5 4.5 9 1.5-.5 2.3-1.5 2.8-3C22 15 18 21 12 21s-9-5.5-6-10.5c.3 1.5 1 2.5 2 3C7.5 9 12 7 11 2.5Z";
export const CUP_ICON =
  "M7.5 4h9v6a4.5 4.5 0 0 1-9 0Zm0 2H4c0 3 1 5 3.7 5m8.8-5H20c0 3-1 5-3.7 5M12 14.5V20m-4 0h8";

function Total({ stat, icon }: { stat: "streak" | "wins"; icon: string }): VNode {
  const label = useText(appText)[stat];
  const { value } = useApp().profile[stat];
  return (
    <span class={value > 0 ? `total ${stat}` : "total"} title={label}>
      <Icon d={icon} />
      <span class="unseen">{label}</span>
      <span data-stat={stat}>{value}</span>
    </span>
  );
}

export function Streak(): VNode | null {
  return useApp().profile.settings.value.hideStreak ? null : <Total stat="streak" icon={FLAME_ICON} />;
}

/** The header's figures, which lead to the statistics. */
export function Totals(): VNode {
  const { dialog } = useApp();
  return (
    <button
      type="button"
      class="totals plain"
      aria-haspopup="dialog"
      onClick={() => {
        dialog.value = { name: "stats" };
      }}
    >
      <Streak />
      <Total stat="wins" icon={CUP_ICON} />
    </button>
  );
}
