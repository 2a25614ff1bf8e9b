import type { VNode } from "preact";
import { noticeText } from "../../locales/notices.ts";
import { useApp, useServices, useText } from "../context.ts";
import "../controls/toast.css";
import { lazy } from "../lazy.tsx";

const ResetNotice = lazy(() => import("../sync/erased.tsx").then((module) => module.ResetNotice));

export function NoticeBar(): VNode {
  const { notice } = useServices();
  const { dialog } = useApp();
  const text = useText(noticeText);
  const kind = notice.value;
  function dismiss(): void {
    notice.value = undefined;
  }
  function openBackup(): void {
    dismiss();
    dialog.value = { name: "sync" };
  }
  if (kind === "reset") return <ResetNotice />;
  return (
    <div class="toast" role={kind === "clearable" ? "status" : "alert"}>
      {kind && text[kind]}
      {(kind === "full" || kind === "clearable") && (
        <button type="button" onClick={openBackup}>
          {text.backup}
        </button>
      )}
      <button type="button" onClick={dismiss}>
        {text.dismiss}
      </button>
    </div>
  );
}
