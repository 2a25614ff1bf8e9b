import type { ComponentType, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dropsRules } from "../../core/drops/game.ts";
import type { GameTypes, Rules } from "../../core/game.ts";
import { minesRules } from "../../core/mines/game.ts";
import { isRecord } from "../../core/save.ts";
import { replayText } from "../../locales/replay.ts";
import { useServices, useText } from "../context.ts";
import { DialogPage } from "../controls/dialog-page.tsx";
import { gameName } from "../history/names.ts";
import { lazy } from "../lazy.tsx";
import { Screen } from "../playback/layout.tsx";
import type { Replayed } from "./subject.ts";

const REPLAYS: readonly [Rules<GameTypes>, ComponentType<Replayed<never>>][] = [
  [minesRules, lazy(() => import("../mines/replay/replay.tsx").then((module) => module.MinesReplay))],
  [dropsRules, lazy(() => import("../drops/replay.tsx").then((module) => module.DropsReplay))],
];

const History = lazy(() => import("../history/list.tsx").then((module) => module.HistoryDialog));

/** One game's replay and review. Reached by its address alone, it has no game, and offers the history. */
export function ReplayDialog({ subject }: { subject?: unknown }): VNode {
  const language = useServices().language.value;
  const text = useText(replayText);
  const replayed = subject as Replayed<never> | undefined;
  const Replay = useMemo(() => REPLAYS.find(([rules]) => isRecord(rules, replayed?.record))?.[1], [replayed]);
  if (!replayed) return <History />;
  const { record, mode, player, back } = replayed;
  const about = [gameName(language, record, mode), player].filter(Boolean).join(" · ");
  return (
    <DialogPage title={text.title(about)} back={back} isWide>
      {Replay ? (
        <Screen grid={record.setup}>
          <Replay {...replayed} />
        </Screen>
      ) : (
        <p role="alert">{text.damaged}</p>
      )}
    </DialogPage>
  );
}
