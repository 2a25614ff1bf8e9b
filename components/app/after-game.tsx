import type { ComponentType, VNode } from "preact";
import type { Kit } from "../../core/game.ts";
import type { Session } from "../../state/session.ts";

export interface AfterProps {
  readonly session: Pick<Session<Kit>, "slot" | "record" | "state" | "clock">;
}

/** Each is one small button, or nothing where it does not apply. */
const ACTIONS: readonly ComponentType<AfterProps>[] = [];

/** What the app offers for any finished game. */
export function AfterGame({ session }: AfterProps): VNode {
  return (
    <>
      {ACTIONS.map((Action) => (
        <Action key={Action} session={session} />
      ))}
    </>
  );
}
