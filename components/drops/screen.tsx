import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { gameText } from "../../locales/game.ts";
import { dropsOptions } from "../../state/drops/slots.ts";
import { createDropsTable } from "../../state/drops/table.ts";
import { Doors } from "../app/doors.tsx";
import { useTable } from "../app/use-table.ts";
import { Board, type Look } from "../board/board.tsx";
import { useHost, useText } from "../context.ts";
import { Frame } from "../game/frame.tsx";
import { IconButton, RESTART_ICON } from "../icon.tsx";

const look = (water: number): Look => ({ state: `${water}`, label: `${water}`, content: water || undefined });

/** Ten Drops as the app shows it. */
export function DropsScreen({ slot }: { slot: string }): VNode | null {
  const host = useHost();
  const text = useText(appText);
  const common = useText(gameText);
  const cursor = useSignal(0);
  const table = useTable(() => createDropsTable(host, dropsOptions(host, slot)));
  const game = table.state.value;
  if (!game) return null;
  return (
    <Frame
      game="drops"
      grid={game}
      doors={<Doors slot={slot} play={text.play} />}
      tools={<IconButton d={RESTART_ICON} label={common.newGame} onClick={table.newGame} />}
      note={undefined}
      speech=""
    >
      <Board
        grid={game}
        label={text.games.drops}
        status={game.status}
        codes={game.cells}
        look={look}
        cursor={cursor}
        onGesture={(_, cell) =>
          game.status === "won" ? table.nextLevel() : table.play({ kind: "drop", cell })
        }
      />
    </Frame>
  );
}
