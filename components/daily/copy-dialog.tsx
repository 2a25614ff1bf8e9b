import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dailyText } from "../../locales/daily.ts";
import type { DialogOf } from "../../state/dialog.ts";
import { useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import "./result.css";

/** The result, selected and ready to copy, for when the browser refuses the clipboard. */
export function ResultDialog({ text: result }: DialogOf<"daily:result">): VNode {
  const text = useText(dailyText);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <DialogPage title={text.yourResult}>
      <label class="aside">
        {text.copyByHand}
        <textarea class="result-text" ref={field} readOnly rows={4} value={result} />
      </label>
    </DialogPage>
  );
}
