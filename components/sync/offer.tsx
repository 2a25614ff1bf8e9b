import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Preset } from "../../core/mines/board.ts";
import { type Offer, runOf } from "../../core/progress/hand-over.ts";
import { appText } from "../../locales/app.ts";
import { handOverText } from "../../locales/hand-over.ts";
import { declineOffers, takeOffer, watchOffers } from "../../state/sync/hand-over.ts";
import { useApp } from "../context.ts";
import "../app/notice.css";
import { useServices, useText } from "../context.ts";
import "./offer.css";

export function useOffers(): readonly Offer[] {
  const services = useServices();
  const offers = useSignal<readonly Offer[]>([]);
  useEffect(
    () =>
      watchOffers(services, (found) => {
        offers.value = found;
      }),
    [services, offers],
  );
  return offers.value;
}

const clockOf = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/** One game from another device. It takes the place of a game under way only after a second, plain question. */
export function OfferRow({ offer, children }: { offer: Offer; children?: ComponentChildren }): VNode {
  const services = useServices();
  const app = useApp();
  const text = useText(handOverText);
  const { presets } = useText(appText);
  const isAsking = useSignal(false);
  const { slot, save, deviceName } = offer;
  const run = runOf(save);

  async function take(): Promise<void> {
    const outcome = await takeOffer(services, slot, isAsking.value).catch(() => services.notify("unsaved"));
    isAsking.value = outcome === "ask";
    if (outcome !== "taken") return;
    app.go(slot);
    app.dialog.value = undefined;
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
            declineOffers(services, [offer]).catch(() => services.notify("unsaved"));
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
  const services = useServices();
  const app = useApp();
  const text = useText(handOverText);
  const offers = useOffers().filter(({ slot }) => app.profile.offers.value.includes(slot));
  const offer = offers.find(({ slot }) => slot === app.visit.value.slot) ?? offers[0];
  if (!offer) return null;
  return (
    <section class="toast" aria-label={text.label}>
      <OfferRow key={offer.slot} offer={offer}>
        <button
          type="button"
          onClick={() => declineOffers(services, offers).catch(() => services.notify("unsaved"))}
        >
          {text.decline}
        </button>
      </OfferRow>
    </section>
  );
}
