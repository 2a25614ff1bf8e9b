import type { VNode } from "preact";
import type { DropsState } from "../../core/drops/game.ts";
import { type GameTypes, isOver } from "../../core/game.ts";
import type { SharedBoard } from "../../core/share/code.ts";
import { challengeText } from "../../locales/challenge.ts";
import type { Session } from "../../state/session.ts";
import { useText } from "../context.ts";
import "./challenge.css";

export interface ChallengeProps {
  readonly session: Pick<Session<GameTypes>, "record" | "state" | "clock">;
}

/** Minesweeper is raced in milliseconds, and Ten Drops in clicks. */
export const resultIn = (text: typeof challengeText.en, game: string, result: number): string =>
  game === "mines" ? text.seconds((result / 1000).toFixed(3)) : text.clicks(result);

/** The sender's result, in the bar of a shared board. */
export function Target({ session, isNamed }: ChallengeProps & { isNamed?: boolean }): VNode | null {
  const text = useText(challengeText);
  const record = session.record.value;
  const { toBeat, toBeatAssisted } = (record?.setup ?? {}) as SharedBoard["setup"];
  if (!record || toBeat === undefined) return isNamed ? <span class="target">{text.shared}</span> : null;
  return (
    <span class="target">
      {toBeatAssisted ? text.toBeatAssisted : text.toBeat} <b>{resultIn(text, record.game, toBeat)}</b>
    </span>
  );
}

/** Whether a finished game beat the sender's. */
export function Verdict({ session }: ChallengeProps): VNode | null {
  const text = useText(challengeText);
  const record = session.record.value;
  const game = session.state.value;
  const toBeat = (record?.setup as SharedBoard["setup"] | undefined)?.toBeat;
  if (!record || !game || toBeat === undefined || !isOver(game.status)) return null;
  if (game.status === "lost") return <span class="race">{text.stands}</span>;
  const lead = toBeat - (record.game === "mines" ? session.clock.read() : (game as DropsState).clicks);
  const by = resultIn(text, record.game, Math.abs(lead));
  return (
    <span class={lead > 0 ? "race ahead" : "race"}>
      {lead > 0 ? text.beaten(by) : lead === 0 ? text.tied : text.behind(by)}
      {lead >= 0 && record.assists.length > 0 && text.withHelp}
    </span>
  );
}
