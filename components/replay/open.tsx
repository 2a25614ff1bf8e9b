import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FileFault } from "../../core/mines/files/fault.ts";
import { type MinesFile, openFile } from "../../core/mines/files/open.ts";
import { minesRules } from "../../core/mines/game.ts";
import { laidSetup } from "../../core/mines/setup.ts";
import { fairStart } from "../../core/review/practice.ts";
import { fileFaults } from "../../locales/files.ts";
import { openText } from "../../locales/open.ts";
import { IMPORTED_BOARD } from "../../state/practice.ts";
import { useShell } from "../app/context.ts";
import { handOff, type Offered } from "../app/hand-off.ts";
import { useHost, useText } from "../context.ts";
import { Sheet } from "../door/sheet.tsx";
import { lazy } from "../lazy.tsx";
import "./open.css";
import type { Replayed } from "./subject.ts";
import { useBegin } from "./use-begin.ts";

const PositionSheet = lazy(() => import("./position.tsx").then((module) => module.PositionSheet));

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
  const shell = useShell();
  const text = useText(openText);
  const input = useRef<HTMLInputElement>(null);
  // Firefox closes a popup as a file picker opens.
  if (shell.surface === "popup") {
    return (
      <div class="picker">
        <a href={`${shell.tabPage}#open`} target="_blank" rel="noreferrer">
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
          if (file) void handOff(file, shell);
        }}
      />
      <p class="aside">{text.orDrop}</p>
    </div>
  );
}

/** Asks for a file. Given one, it leads on to its replay, board or position, or says why it cannot. */
export function OpenPanel({ subject }: { subject?: unknown }): VNode | null {
  const { panel } = useShell();
  const { profile } = useHost();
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
      panel.value = { name: "replay", subject: replayed };
    } else if (file?.kind === "board") {
      const setup = laidSetup(file.layout, "safe", fairStart(file.layout));
      void begin(minesRules, IMPORTED_BOARD, {
        setup: { ...setup, flagWin: profile.settings.peek().flagWin },
      });
    }
  }, [file]);

  if (file) return file.kind === "position" ? <PositionSheet key={file} file={file} /> : null;
  return (
    <Sheet title={text.title} back="history">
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
    </Sheet>
  );
}
