import type { VNode } from "preact";
import { noticeText } from "../../locales/notices.ts";
import { useServices, useText } from "../context.ts";
import "../controls/toast.css";

export function NoticeBar(): VNode {
  const { notice } = useServices();
  const text = useText(noticeText);
  return (
    <div class="toast" role="alert">
      {notice.value && text[notice.value]}
      <button
        type="button"
        onClick={() => {
          notice.value = undefined;
        }}
      >
        {text.dismiss}
      </button>
    </div>
  );
}
