import type { VNode } from "preact";
import { MAX_NAME } from "../../core/progress/reading.ts";
import { syncText } from "../../locales/sync.ts";
import type { Overview } from "../../state/sync/overview.ts";
import { renameDevice } from "../../state/sync/transfer.ts";
import { useText } from "../context.ts";
import { OfferRow, useOffers } from "./offer.tsx";
import { Said, useAgo } from "./parts.tsx";
import { useAttempt, useEnvironment } from "./use-courier.ts";

export function Devices({ overview }: { overview: Overview }): VNode {
  const env = useEnvironment();
  const text = useText(syncText);
  const ago = useAgo();
  const [outcome, attempt] = useAttempt();
  const offers = useOffers();
  const { ownName, devices, silent } = overview;
  return (
    <>
      <h3>{text.devices}</h3>
      <label class="setting">
        <span>{text.thisDevice}</span>
        <input
          defaultValue={ownName}
          placeholder={text.siteName}
          maxLength={MAX_NAME}
          autocomplete="off"
          onChange={({ currentTarget }) => attempt(() => renameDevice(env, currentTarget.value))}
        />
      </label>
      <Said outcome={outcome.value} />
      {devices.length > 0 && (
        <ul class="devices">
          {devices.map(({ id, name, heard }) => (
            <li key={id}>
              <bdi>{name || text.unnamed}</bdi>
              <small>{text.heard(ago(heard))}</small>
            </li>
          ))}
        </ul>
      )}
      {silent > 0 && <p class="aside">{text.silent(silent)}</p>}
      {devices.length + silent === 0 && <p class="aside">{text.noOthers}</p>}
      {offers.length > 0 && <h3>{text.unfinished}</h3>}
      {offers.map((offer) => (
        <OfferRow key={offer.slot} offer={offer} />
      ))}
    </>
  );
}
