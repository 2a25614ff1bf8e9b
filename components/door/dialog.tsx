import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../state/app.ts";
import { useShell } from "../app/context.ts";
import "./dialog.css";
import { PANELS } from "./panels.ts";

/** The app's one dialog. A panel may lead to another in it; closing it returns the focus to where it was. */
export function Dialog({ panel }: { panel: Panel }): VNode {
  const shell = useShell();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const View = PANELS[panel.name];

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      // A choice in the dialog may have replaced the screen that held its opener.
      queueMicrotask(() =>
        (opener?.isConnected
          ? opener
          : document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
        )?.focus(),
      );
    };
  }, []);

  const close = (): void => {
    shell.panel.value = undefined;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Close button is the keyboard's way out
    <dialog
      ref={dialog}
      aria-labelledby="sheet-title"
      // The event comes late, when another dialog may have opened.
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && close()}
    >
      <View key={panel.name} subject={panel.subject} />
    </dialog>
  );
}
