import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FileFault } from "../../../core/mines/files/fault.ts";
import { type MinesFile, openFile } from "../../../core/mines/files/open.ts";
import { minesRules } from "../../../core/mines/game.ts";
import { fairStart } from "../../../core/mines/practice.ts";
import { laidSetup } from "../../../core/mines/setup.ts";
import { fileFaults } from "../../../locales/mines/files.ts";
import { openText } from "../../../locales/mines/open.ts";
import { IMPORTED_BOARD } from "../../../state/practice.ts";
import { type Offered, openDropped } from "../../app/open-dropped.ts";
import { useApp, useServices, useText } from "../../context.ts";
import { DialogPage } from "../../controls/dialog-page.tsx";
import { lazy } from "../../lazy.tsx";
import "./open.css";
import { useBegin } from "../../playback/use-begin.ts";
import type { Replayed } from "../../replay/subject.ts";

const PositionDialog = lazy(() => import("./position.tsx").then((module) => module.PositionDialog));

function read(offered: Offered): MinesFile | FileFault | "unreadable" {
  if ("fault" in offered) return offered.fault === "tooLarge" ? new FileFault("tooLarge") : offered.fault;
  try {
    return openFile(offered.bytes, offered.name);
  } catch (error) {
    if (error instanceof FileFault) return error;
    throw error;
  }
}

function Picker(): VNode {
  const app = useApp();
  const text = useText(openText);
  const input = useRef<HTMLInputElement>(null);
  // Firefox closes a popup as a file picker opens.
  if (app.surface === "popup") {
    return (
      <div class="picker">
        <a href={`${app.tabPage}#open`} target="_blank" rel="noreferrer">
          {text.inTab}
        </a>
        <p class="aside">{text.orPaste}</p>
      </div>
    );
  }
  return (
    <div class="picker">
      <button type="button" class="primary" onClick={() => input.current?.click()}>
        {text.pick}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, so that the same file can be picked again once it is mended.
          currentTarget.value = "";
          if (file) void openDropped(file, app);
        }}
      />
      <p class="aside">{text.orDrop}</p>
    </div>
  );
}

/** Asks for a file. Given one, it leads on to its replay, board or position, or says why it cannot. */
export function OpenDialog({ subject }: { subject?: unknown }): VNode | null {
  const { dialog } = useApp();
  const { profile } = useServices();
  const text = useText(openText);
  const faults = useText(fileFaults);
  const begin = useBegin();
  const offered = subject as Offered | undefined;
  const found = useMemo(() => offered && read(offered), [offered]);
  const file = typeof found === "object" && !(found instanceof FileFault) ? found : undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: each file is followed once
  useLayoutEffect(() => {
    if (file?.kind === "replay") {
      const replayed: Replayed = { record: file.record, mode: "imported", player: file.player };
      dialog.value = { name: "replay", subject: replayed };
    } else if (file?.kind === "board") {
      const setup = laidSetup(file.layout, "safe", fairStart(file.layout));
      void begin(minesRules, IMPORTED_BOARD, {
        setup: { ...setup, flagWin: profile.settings.peek().flagWin },
      });
    }
  }, [file]);

  if (file) return file.kind === "position" ? <PositionDialog key={file} file={file} /> : null;
  return (
    <DialogPage title={text.title} back="history">
      <div class="refusal" role="alert">
        {offered && <b>{text.refused(offered.name)}</b>}
        {found instanceof FileFault ? found.wordedBy(faults) : found && text.unreadable}
      </div>
      <Picker />
      <dl class="file-kinds">
        {text.kinds.map(([kind, about]) => (
          <Fragment key={kind}>
            <dt>{kind}</dt>
            <dd>{about}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="aside">{text.uncounted}</p>
    </DialogPage>
  );
}
