import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Dialog } from "../../state/dialog.ts";
import { useApp } from "../context.ts";
import "../controls/dialog.css";
import { closeDialogOnBack } from "./back-button.ts";
import { DIALOG_VIEWS } from "./dialog-views.tsx";

/** The app's one `<dialog>`. One dialog may lead to another in it; closing it returns the focus to where it was. */
export function DialogBox({ dialog }: { dialog: Dialog }): VNode {
  const app = useApp();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const View = DIALOG_VIEWS[dialog.name] as ComponentType<Dialog>;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = ref.current;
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

  useLayoutEffect(() => closeDialogOnBack(app), [app]);

  const close = (): void => {
    app.dialog.value = undefined;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Close button is the keyboard's way out
    <dialog
      ref={ref}
      aria-labelledby="dialog-title"
      // The event comes late, when another dialog may have opened.
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === ref.current && close()}
    >
      <View key={dialog.name} {...dialog} />
    </dialog>
  );
}
