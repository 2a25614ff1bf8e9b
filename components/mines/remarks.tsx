import type { VNode } from "preact";
import { gameText } from "../../locales/game.ts";
import { reportText } from "../../locales/mines-report.ts";
import type { MinesTable } from "../../state/mines/table.ts";
import { useHost, useText } from "../context.ts";
import { DealingNote } from "../game/dealing.tsx";
import { refusalOf } from "./report.ts";

export { reportOf } from "./report.ts";

/** Under the board: how a deal is going, or why the last move did nothing. */
export function Remark({ table, onAgain }: { table: MinesTable; onAgain(): void }): VNode {
  const { language } = useHost();
  const text = useText(reportText);
  const common = useText(gameText);
  const { dealing } = table;
  const game = table.state.value;
  const turn = table.turn.value;
  if (dealing.progress.value !== undefined)
    return <DealingNote dealing={dealing} onCancel={game && dealing.cancel} />;
  if (!dealing.failed.value) return <p>{turn && refusalOf(language.value, turn)}</p>;
  return (
    <div class="actions" role="alert">
      {game ? text.noneFound : common.dealFailed}
      <button type="button" onClick={game ? table.dealOpening : onAgain}>
        {game ? text.dealOpening : common.tryAgain}
      </button>
    </div>
  );
}
