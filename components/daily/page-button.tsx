import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import "./page-button.css";

const ARROWS = { earlier: "m14.5 6-6 6 6 6", later: "m9.5 6 6 6-6 6" };

interface PageButtonProps {
  to: keyof typeof ARROWS;
  label: string;
  isAtEnd: boolean;
  onClick(): void;
}

/** At the last page it stays focusable, or the press that reached that page would drop the focus. */
export function PageButton({ to, label, isAtEnd, onClick }: PageButtonProps): VNode {
  return (
    <button
      type="button"
      class="tool page-button"
      title={label}
      aria-label={label}
      aria-disabled={isAtEnd}
      onClick={() => isAtEnd || onClick()}
    >
      <Icon d={ARROWS[to]} />
    </button>
  );
}
