import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useHost } from "../context.ts";
import { useKeys } from "../game/keys.ts";
import { lazy } from "../lazy.tsx";
import { useShell } from "./context.ts";
import { gameAt } from "./games.ts";
import { Header } from "./header.tsx";
import "../other-themes.css";
import "./page.css";
import "./surfaces.css";

const Quiet = lazy(() => import("./quiet.tsx").then((module) => module.Quiet));
const NoticeBar = lazy(() => import("./notice.tsx").then((module) => module.NoticeBar));
const OfferBar = lazy(() => import("../sync/offer.tsx").then((module) => module.OfferBar));
const Dialog = lazy(() => import("../door/dialog.tsx").then((module) => module.Dialog));

export function Page(): VNode {
  const shell = useShell();
  const { notice } = useHost();
  /** Play was pressed on this quiet tab. The next one is quiet again. */
  const isWoken = useSignal(false);
  useKeys({
    "?": () => {
      shell.panel.value = { name: "keys" };
    },
  });

  if (shell.surface === "newtab" && shell.quiet.value && !isWoken.value) {
    return (
      <Quiet
        onPlay={() => {
          isWoken.value = true;
        }}
      />
    );
  }
  const { slot } = shell.visit.value;
  const { Screen } = gameAt(slot);
  const panel = shell.panel.value;
  const quieten = (): void => {
    isWoken.value = false;
    shell.setQuiet(true);
  };
  return (
    <>
      <Header onQuiet={quieten} />
      <main>
        <Screen key={slot} slot={slot} />
        {notice.value ? <NoticeBar /> : shell.profile.offers.value.length > 0 && <OfferBar />}
      </main>
      {panel && <Dialog panel={panel} />}
    </>
  );
}
