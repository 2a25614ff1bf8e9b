import type { ComponentType, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dropsRules } from "../../core/drops/game.ts";
import type { Kit, Rules } from "../../core/game.ts";
import { minesRules } from "../../core/mines/game.ts";
import { isRecord } from "../../core/save.ts";
import { replayText } from "../../locales/replay.ts";
import { useHost, useText } from "../context.ts";
import { Sheet } from "../door/sheet.tsx";
import { gameName } from "../history/names.ts";
import { lazy } from "../lazy.tsx";
import { Screen } from "./screen.tsx";
import type { Replayed } from "./subject.ts";

const REPLAYS: readonly [Rules<Kit>, ComponentType<Replayed<never>>][] = [
  [minesRules, lazy(() => import("./mines.tsx").then((module) => module.MinesReplay))],
  [dropsRules, lazy(() => import("./drops.tsx").then((module) => module.DropsReplay))],
];

const History = lazy(() => import("../history/list.tsx").then((module) => module.HistoryPanel));

/** One game's replay and review. Reached by its address alone, it has no game, and offers the history. */
export function ReplayPanel({ subject }: { subject?: unknown }): VNode {
  const language = useHost().language.value;
  const text = useText(replayText);
  const replayed = subject as Replayed<never> | undefined;
  const Replay = useMemo(() => REPLAYS.find(([rules]) => isRecord(rules, replayed?.record))?.[1], [replayed]);
  if (!replayed) return <History />;
  const { record, mode, player, back } = replayed;
  const about = [gameName(language, record, mode), player].filter(Boolean).join(" · ");
  return (
    <Sheet title={text.title(about)} back={back} isWide>
      {Replay ? (
        <Screen grid={record.setup}>
          <Replay {...replayed} />
        </Screen>
      ) : (
        <p role="alert">{text.damaged}</p>
      )}
    </Sheet>
  );
}
