import { Fragment, type VNode } from "preact";
import { appText } from "../../locales/app.ts";
import { doorText } from "../../locales/door.ts";
import { keysText } from "../../locales/keys.ts";
import { replayText } from "../../locales/replay.ts";
import { useShell } from "../app/context.ts";
import { gameAt } from "../app/games.ts";
import { useText } from "../context.ts";
import "./help.css";
import { Sheet } from "./sheet.tsx";

export function KeyList(): VNode {
  const text = useText(keysText);
  const replay = useText(replayText);
  const { name } = gameAt(useShell().visit.value.slot);
  const groups = [
    [useText(appText).games[name], text[name]],
    [text.anyGame, text.any],
    [replay.review, replay.keys],
  ] as const;
  return (
    <Sheet title={useText(doorText).items.keys} back="more">
      {groups.map(([heading, rows]) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          <dl class="keys">
            {rows.map(([keys, does]) => (
              <Fragment key={keys}>
                <dt>
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </Fragment>
            ))}
          </dl>
        </Fragment>
      ))}
    </Sheet>
  );
}
