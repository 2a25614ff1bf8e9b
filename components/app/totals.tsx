import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { useText } from "../context.ts";
import { Icon } from "../icon.tsx";
import { useShell } from "./context.ts";

export const FLAME_ICON =
  "M12.5 3c.5 4 6 6 6 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.3-4.7.3 1.5 1 2.2 1.8 2.5C9 8.5 10 5 12.5 3Z";
export const CUP_ICON =
  "M7.5 4h9v6a4.5 4.5 0 0 1-9 0Zm0 2H4c0 3 1 5 3.7 5m8.8-5H20c0 3-1 5-3.7 5M12 14.5V20m-4 0h8";

function Total({ stat, icon }: { stat: "streak" | "wins"; icon: string }): VNode {
  const label = useText(appText)[stat];
  const { value } = useShell().profile[stat];
  return (
    <span class={value > 0 ? `total ${stat}` : "total"} title={label}>
      <Icon d={icon} />
      <span class="unseen">{label}</span>
      <span data-stat={stat}>{value}</span>
    </span>
  );
}

export function Streak(): VNode | null {
  return useShell().profile.settings.value.hideStreak ? null : <Total stat="streak" icon={FLAME_ICON} />;
}

/** The header's figures, which lead to the statistics. */
export function Totals(): VNode {
  const { panel } = useShell();
  return (
    <button
      type="button"
      class="totals plain"
      aria-haspopup="dialog"
      onClick={() => {
        panel.value = { name: "stats" };
      }}
    >
      <Streak />
      <Total stat="wins" icon={CUP_ICON} />
    </button>
  );
}
