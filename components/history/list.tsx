import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameName } from "../../core/games.ts";
import { bestGames, type PastGame, RECENT_GAMES } from "../../core/history.ts";
import { dialogsText } from "../../locales/dialogs.ts";
import { historyText } from "../../locales/history.ts";
import { pruneKeepingTimes } from "../../state/history.ts";
import { useApp, useServices, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { Segments } from "../controls/fields.tsx";
import { useGames, useGameTitles } from "../game/views.ts";
import "./history.css";
import { modeName, playModeNames } from "./names.ts";
import { GameRow } from "./row.tsx";

const BESTS = "*";

// Outside the component, so that it is still set on the way back from a review.
const filter = signal({ game: "all" as "all" | GameName, mode: "" });

function modesIn(games: readonly PastGame[], chosen: string, order: readonly string[]): string[] {
  const used = new Set([...games.map(({ result }) => result.mode), chosen]);
  return [...new Set([...order, ...used])].filter((mode) => used.has(mode) && mode && mode !== BESTS);
}

export function HistoryDialog(): VNode {
  const services = useServices();
  const { language } = services;
  const { dialog } = useApp();
  const text = useText(historyText);
  const names = useGameTitles();
  const views = useGames();
  const [read, setRead] = useState<PastGame[] | "unread">();
  useLayoutEffect(() => void pruneKeepingTimes(services).then(setRead, () => setRead("unread")), [services]);
  const games = useMemo(() => (Array.isArray(read) ? read : []), [read]);
  const bests = useMemo(() => bestGames(games), [games]);
  const { game, mode } = filter.value;
  const ofGame = games.filter(({ result }) => game === "all" || result.game === game);
  const shown = ofGame.filter((past) =>
    mode === BESTS ? bests.ever.has(past) : !mode || past.result.mode === mode,
  );
  const emptiness = read === "unread" ? text.unread : games.length === 0 ? text.none : text.noneLikeThat;

  return (
    <DialogPage title={useText(dialogsText).items.history} back="more">
      <div class="history">
        <div class="filters">
          <Segments
            label={text.game}
            names={{ all: text.all, ...names }}
            value={game}
            onPick={(picked) => {
              filter.value = { game: picked, mode: mode === BESTS ? mode : "" };
            }}
          />
          <select
            aria-label={text.mode}
            value={mode}
            onChange={(event) => {
              filter.value = { game, mode: event.currentTarget.value };
            }}
          >
            <option value="">{text.allModes}</option>
            {modesIn(ofGame, mode, Object.keys(playModeNames(views, language.value))).map((each) => (
              <option key={each} value={each}>
                {modeName(views, language.value, each)}
              </option>
            ))}
            <option value={BESTS}>{text.bestsOnly}</option>
          </select>
        </div>
        <div class="games">
          <p role="status" class={shown.length > 0 ? "unseen" : "nothing"}>
            {read && (shown.length > 0 ? text.shown(shown.length) : emptiness)}
          </p>
          <ul class="menu">
            {shown.map((past) => (
              <GameRow key={past} game={past} bests={bests} />
            ))}
          </ul>
        </div>
        <div class="foot">
          <p class="aside">{text.kept(RECENT_GAMES)}</p>
          <button
            type="button"
            onClick={() => {
              dialog.value = { name: "open" };
            }}
          >
            {text.openFile}
          </button>
        </div>
      </div>
    </DialogPage>
  );
}
