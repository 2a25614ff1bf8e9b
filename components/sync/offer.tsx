import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Offer } from "../../core/progress/hand-over.ts";
import { formatSlot, type PlaySlot, parseSlot } from "../../core/slot.ts";
import { handOverText } from "../../locales/hand-over.ts";
import { declineOffers, takeOffer, watchOffers } from "../../state/sync/hand-over.ts";
import { useApp } from "../context.ts";
import { useGames } from "../game/views.ts";
import "../controls/toast.css";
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

/** One game from another device. It takes the place of a game under way only after a second, plain question. */
export function OfferRow({ offer, children }: { offer: Offer; children?: ComponentChildren }): VNode {
  const services = useServices();
  const app = useApp();
  const text = useText(handOverText);
  const games = useGames();
  const isAsking = useSignal(false);
  const { save, deviceName } = offer;
  const slot = parseSlot(offer.slot) as PlaySlot;
  const line = games[slot.game].unfinishedLine(services.language.value, slot, save);

  async function take(): Promise<void> {
    const outcome = await takeOffer(services, offer.slot, isAsking.value).catch(() =>
      services.notify("unsaved"),
    );
    isAsking.value = outcome === "ask";
    if (outcome !== "taken") return;
    app.go(slot);
    app.dialog.value = undefined;
  }

  return (
    <div class="offer">
      <p aria-live="polite">
        <b>{line}</b>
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
  const offer = offers.find(({ slot }) => slot === formatSlot(app.visit.value.slot)) ?? offers[0];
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
