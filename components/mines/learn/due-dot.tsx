import type { VNode } from "preact";
import { dueTechniques } from "../../../core/mines/learn/schedule.ts";
import { useApp } from "../../context.ts";

/** Marks the Learn button while practice is due. */
export function DueDot({ label }: { label: string }): VNode | null {
  const { bests, today } = useApp().profile;
  if (dueTechniques(bests.value, today.value).length === 0) return null;
  return (
    <>
      <span class="dot" />
      <span class="unseen">{label}</span>
    </>
  );
}
