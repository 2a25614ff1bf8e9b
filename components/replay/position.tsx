import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PositionFile } from "../../core/mines/files/text.ts";
import { coachText } from "../../locales/coach.ts";
import { openText } from "../../locales/open.ts";
import { useText } from "../context.ts";
import { Sheet } from "../door/sheet.tsx";
import { addMarks, hintMarks } from "../mines/coach/marks.tsx";
import { hintSentence, placesSentence } from "../mines/coach/sentences.ts";
import { MinesBoard } from "./mines-board.tsx";
import { Screen } from "./screen.tsx";
import { Searching } from "./searching.tsx";
import { useSearch } from "./use-search.ts";

/** A position from a text, with its odds and a hint. */
export function PositionSheet({ file }: { file: PositionFile }): VNode {
  const text = useText(openText);
  const coach = useText(coachText);
  const { position, mines } = file;
  const search = useSearch(
    "studyPosition",
    useMemo(() => ({ position, mines, flags: [] }), [position, mines]),
  );
  const study = search.answer === "impossible" ? undefined : search.answer;
  const marks = study ? hintMarks(study.hint) : new Map();
  const codes = new Uint32Array(position.cells);
  addMarks(codes, marks, study?.odds);
  return (
    <Sheet title={text.position(position.width, position.height, mines)} back="history" isWide>
      <Screen grid={position}>
        <p class="summary" role="status">
          {study && hintSentence(coach, position, study.hint)}
          <span class="unseen"> {placesSentence(coach, position, marks)}</span>
          {search.answer === "impossible" && text.impossible}
          {!search.answer && <Searching search={search} label={coach.thinking} />}
        </p>
        <MinesBoard size={{ ...position, mines }} codes={codes} />
        <p class="aside">{study && (study.odds ? coach.oddsOn : coach.oddsTangled)}</p>
      </Screen>
    </Sheet>
  );
}
