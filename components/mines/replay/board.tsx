import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { Size } from "../../../core/mines/board.ts";
import { minesText } from "../../../locales/mines/board.ts";
import { coachText } from "../../../locales/mines/coach.ts";
import { Board, type BoardProps, type Look } from "../../board/board.tsx";
import { useText } from "../../context.ts";
import { markedLook } from "../coach/marks.tsx";
import { lookOf } from "../faces.tsx";

type MinesBoardProps = Pick<BoardProps, "codes" | "status" | "onGesture" | "children"> & {
  readonly size: Size;
};

/** A Minesweeper board to read, with the coach's marks and odds. */
export function MinesBoard({ size, ...board }: MinesBoardProps): VNode {
  const text = useText(minesText);
  const coach = useText(coachText);
  const cursor = useSignal(0);
  const look = useCallback(
    (code: number): Look => markedLook(coach, lookOf(text, code), code),
    [coach, text],
  );
  return (
    <div class="mines shown">
      <Board
        {...board}
        grid={size}
        label={text.board(size.width, size.height, size.mines)}
        look={look}
        cursor={cursor}
      />
    </div>
  );
}
