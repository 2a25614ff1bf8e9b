import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { bestTimeName } from "../../core/mines/basics.ts";
import { PRESETS, type Preset, type Size } from "../../core/mines/board.ts";
import { readSize, type SizeFaults, type SizeField } from "../../core/mines/custom.ts";
import { dealNameOf } from "../../core/mines/setup.ts";
import { isSameSlot, playSlot } from "../../core/slot.ts";
import { minesModesText } from "../../locales/mines/modes.ts";
import { minesTitle, presetNames } from "../../locales/mines/title.ts";
import { useApp, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Segments } from "../controls/fields.tsx";
import "./modes.css";
import { shownSeconds } from "./seconds.ts";

const FIELDS: readonly SizeField[] = ["width", "height", "mines"];

function CustomForm({ last, onStart }: { last: Size; onStart(size: Size): void }): VNode {
  const text = useText(minesModesText);
  const faults = useSignal<SizeFaults>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const read = readSize(Object.fromEntries(new FormData(form)) as Record<SizeField, string>);
    faults.value = read.faults;
    if (read.size) onStart(read.size);
    else (form.elements.namedItem(Object.keys(read.faults)[0]) as HTMLElement).focus();
  }

  return (
    <form class="custom" onSubmit={submit}>
      {FIELDS.map((field) => {
        const fault = faults.value[field];
        return (
          <div key={field}>
            <label>
              {text.fields[field]}
              <input
                name={field}
                inputMode="numeric"
                autocomplete="off"
                defaultValue={last[field]}
                aria-invalid={fault !== undefined}
                aria-describedby={fault && `${field}-fault`}
              />
            </label>
            {fault && (
              <p class="fault" id={`${field}-fault`} role="alert">
                {text.range(text.fields[field], fault.min, fault.max)}
              </p>
            )}
          </div>
        );
      })}
      <button type="submit">{text.start}</button>
    </form>
  );
}

/** The choices behind Minesweeper's Play button. */
export function MinesModes(): VNode {
  const app = useApp();
  const { profile } = app;
  const presets = useText(presetNames);
  const text = useText(minesModesText);
  const { deal, logic, custom } = profile.settings.value;

  function go(mode: string, isFresh?: boolean): void {
    app.dialog.value = undefined;
    app.go(playSlot("mines", mode), isFresh);
  }

  return (
    <DialogPage title={useText(minesTitle)}>
      <div class="menu presets">
        {Object.entries({ ...PRESETS, custom }).map(([mode, { width, height, mines }]) => {
          const best = profile.best(bestTimeName(mode, dealNameOf({ deal, logic })));
          return (
            <button
              type="button"
              key={mode}
              aria-current={isSameSlot(app.visit.value.slot, playSlot("mines", mode))}
              onClick={() => go(mode)}
            >
              <span>
                {presets[mode as Preset]} <small>{text.size(width, height, mines)}</small>
              </span>
              {best !== undefined && <small>{text.best(shownSeconds(best, profile.settings.value))}</small>}
            </button>
          );
        })}
      </div>
      <CustomForm
        last={custom}
        onStart={(size) => {
          profile.set("custom", size);
          go("custom", true);
        }}
      />
      <h3>{text.deal}</h3>
      <Segments
        label={text.deal}
        names={text.deals}
        value={deal}
        onPick={(picked) => profile.set("deal", picked)}
      />
      <p class="aside">{text.about[deal]}</p>
      {deal === "no-guess" && (
        <>
          <h3>{text.logic}</h3>
          <Segments
            label={text.logic}
            names={text.logics}
            value={logic}
            onPick={(picked) => profile.set("logic", picked)}
          />
          <p class="aside">{text.aboutLogic[logic]}</p>
        </>
      )}
    </DialogPage>
  );
}
