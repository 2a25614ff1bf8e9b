import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Preset } from "../../core/mines/board.ts";
import { type Offer, runOf } from "../../core/progress/hand-over.ts";
import { appText } from "../../locales/app.ts";
import { handOverText } from "../../locales/hand-over.ts";
import { declineOffers, takeOffer, watchOffers } from "../../state/sync/hand-over.ts";
import { useShell } from "../app/context.ts";
import "../app/notice.css";
import { useHost, useText } from "../context.ts";
import "./offer.css";

export function useOffers(): readonly Offer[] {
  const host = useHost();
  const offers = useSignal<readonly Offer[]>([]);
  useEffect(
    () =>
      watchOffers(host, (found) => {
        offers.value = found;
      }),
    [host, offers],
  );
  return offers.value;
}

const clockOf = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/** One game from another device. It takes the place of a game under way only after a second, plain question. */
export function OfferRow({ offer, children }: { offer: Offer; children?: ComponentChildren }): VNode {
  const host = useHost();
  const shell = useShell();
  const text = useText(handOverText);
  const { presets } = useText(appText);
  const isAsking = useSignal(false);
  const { slot, save, deviceName } = offer;
  const run = runOf(save);

  async function take(): Promise<void> {
    const outcome = await takeOffer(host, slot, isAsking.value).catch(() => host.notify("unsaved"));
    isAsking.value = outcome === "ask";
    if (outcome !== "taken") return;
    shell.go(slot);
    shell.panel.value = undefined;
  }

  return (
    <div class="offer">
      <p aria-live="polite">
        <b>
          {run
            ? text.dropsRun(run.level, run.score)
            : text.minesGame(presets[slot.split("/")[1] as Preset], clockOf(save.elapsed))}
        </b>
        {isAsking.value ? (
          <small class="asking">{text.replaceQuestion}</small>
        ) : (
          <small>
            {text.leftOn}
            <bdi>{deviceName || text.otherDevice}</bdi>
            {text.leftOnEnd}
          </small>
        )}
      </p>
      {/* A double click must not answer the question that its first half raised. */}
      <button type="button" class="primary" onClick={({ detail }) => detail < 2 && take()}>
        {isAsking.value ? text.replace : text.carryOn}
      </button>
      {isAsking.value ? (
        <button
          type="button"
          onClick={() => {
            isAsking.value = false;
            declineOffers(host, [offer]).catch(() => host.notify("unsaved"));
          }}
        >
          {text.keep}
        </button>
      ) : (
        children
      )}
    </div>
  );
}

/** Offers one game at a time, the one for the board on view first. */
export function OfferBar(): VNode | null {
  const host = useHost();
  const shell = useShell();
  const text = useText(handOverText);
  const offers = useOffers().filter(({ slot }) => shell.profile.offers.value.includes(slot));
  const offer = offers.find(({ slot }) => slot === shell.visit.value.slot) ?? offers[0];
  if (!offer) return null;
  return (
    <section class="toast" aria-label={text.label}>
      <OfferRow key={offer.slot} offer={offer}>
        <button type="button" onClick={() => declineOffers(host, offers).catch(() => host.notify("unsaved"))}>
          {text.decline}
        </button>
      </OfferRow>
    </section>
  );
}
