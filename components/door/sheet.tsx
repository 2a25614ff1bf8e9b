import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { doorText } from "../../locales/door.ts";
import { useShell } from "../app/context.ts";
import { useText } from "../context.ts";
import { CLOSE_ICON, IconButton } from "../icon.tsx";

const BACK_ICON = "m14.5 6-6 6 6 6";

interface SheetProps {
  title: string;
  /** The panel that Back leads to. */
  back?: string;
  /** For a panel that holds a board or charts. */
  isWide?: boolean;
  children: ComponentChildren;
}

/** A panel's title bar and scrolling body. */
export function Sheet({ title, back, isWide, children }: SheetProps): VNode {
  const { panel } = useShell();
  const text = useText(doorText);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => queueMicrotask(() => heading.current?.focus()), []);
  return (
    <div class={isWide ? "panel wide" : "panel"}>
      <div class="panel-bar">
        {back && (
          <IconButton
            d={BACK_ICON}
            label={text.back}
            onClick={() => {
              panel.value = { name: back };
            }}
          />
        )}
        <h2 id="sheet-title" ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton
          d={CLOSE_ICON}
          label={text.close}
          onClick={() => {
            panel.value = undefined;
          }}
        />
      </div>
      <div class="panel-body">{children}</div>
    </div>
  );
}
