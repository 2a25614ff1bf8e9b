// The results that this device knows: the player's own, and their friends'. See "Friends" in docs/formats.md.
import * as v from "valibot";
import { SQUARES } from "../daily-rules.ts";
import type { Day } from "../day.ts";
import { type GameName, isGameName } from "../games.ts";
import { isObject } from "../shape.ts";
import { cleanName, type DayResult, isPlayerId, type PostedResult } from "./result.ts";

export const FRIENDS = "friends";
export const MOST_FRIENDS = 100;
export const KEPT_DAYS = 60;
const OWN_KEPT_DAYS = 53 * 7;
/** Two players' calendars can be this far apart. */
const DAYS_AHEAD = 2;
const MOST_OWN_IDS = 8;

/** Results by "<game>/<day>", each as one line, since there may be 12,000 of them. */
export type Results = Readonly<Record<string, string>>;

export interface Friend {
  /** From their result of the latest day, which is `lastDay`. */
  readonly name: string;
  readonly lastDay: Day;
  /** The name given to them on this device. */
  readonly alias?: string;
  readonly formerId?: string;
  /** They stay listed, with no results, so that pasting the same chat does not bring them back. */
  readonly isRemoved?: boolean;
  readonly results: Results;
}

export interface Friends {
  readonly v: 1;
  readonly own: Results;
  /** The ids under which this device has copied results, the latest first. */
  readonly ownIds: readonly string[];
  readonly players: Readonly<Record<string, Friend>>;
}

export const NO_FRIENDS: Friends = { v: 1, own: {}, ownIds: [], players: {} };

export const keyOf = (game: string, day: Day): string => `${game}/${day}`;
const dayOfKey = (key: string): Day => Number(key.split("/")[1]);

const LINE = /^(?:[\da-z]{1,7},){4}[0-3],[0-6]{0,15}(?:,[\da-z]{1,8},[\da-k]{10})?$/;

export function lineOf({
  score,
  seconds,
  mistakes,
  hints,
  isPlaced,
  isLate,
  strip,
  pace,
}: DayResult): string {
  const numbers = [score, seconds, mistakes, hints, Number(isPlaced) + 2 * Number(isLate)];
  return [
    ...numbers.map((number) => number.toString(36)),
    strip.map((square) => SQUARES.indexOf(square)).join(""),
    ...(pace ? [pace.ms.toString(36), pace.steps] : []),
  ].join();
}

export function resultIn(results: Results, game: GameName, day: Day): DayResult | undefined {
  const parts = results[keyOf(game, day)]?.split(",");
  if (!parts) return undefined;
  const [score, seconds, mistakes, hints, flags, , ms] = parts.map((part) => Number.parseInt(part, 36));
  return {
    ...{ game, day, score, seconds, mistakes, hints },
    isPlaced: flags % 2 === 1,
    isLate: flags > 1,
    strip: Array.from(parts[5], (digit) => SQUARES[Number(digit)]),
    pace: parts[7] ? { ms, steps: parts[7] } : undefined,
  };
}

export const allResultsIn = (results: Results): DayResult[] =>
  Object.keys(results).flatMap((key) => {
    const [game] = key.split("/");
    return (isGameName(game) && resultIn(results, game, dayOfKey(key))) || [];
  });

const keep = <Value>(all: object, isKept: (value: Value, key: string) => boolean): Record<string, Value> =>
  Object.fromEntries(Object.entries(all).filter(([key, value]) => isKept(value, key)));

const ResultsShape = v.pipe(
  v.custom<object>(isObject),
  v.transform((all) =>
    keep<string>(
      all,
      (line, key) => /^\w{1,20}\/\d{1,5}$/.test(key) && typeof line === "string" && LINE.test(line),
    ),
  ),
);
const Name = v.pipe(v.string(), v.transform(cleanName));
const FriendShape = v.object({
  name: Name,
  lastDay: v.pipe(v.number(), v.integer()),
  alias: v.optional(Name),
  formerId: v.optional(v.custom<string>(isPlayerId)),
  isRemoved: v.optional(v.boolean()),
  results: ResultsShape,
});

/** The sound parts of what is stored, or undefined if it is not this version's at all. */
export function readFriends(stored: unknown): Friends | undefined {
  if (!isObject(stored) || stored.v !== 1) return undefined;
  const players = Object.entries(isObject(stored.players) ? stored.players : {}).flatMap(([id, friend]) => {
    const read = v.safeParse(FriendShape, friend);
    return read.success && isPlayerId(id) ? [[id, read.output]] : [];
  });
  return {
    v: 1,
    own: v.parse(v.fallback(ResultsShape, {}), stored.own),
    ownIds: Array.isArray(stored.ownIds) ? stored.ownIds.filter(isPlayerId).slice(0, MOST_OWN_IDS) : [],
    players: Object.fromEntries(players),
  };
}

export const isNear = (day: Day, today: Day): boolean => day > today - KEPT_DAYS && day <= today + DAYS_AHEAD;

/** Drops what is too old. Nothing is dropped for lying ahead, since the clock may be wrong. */
export function trimFriends(friends: Friends, today: Day): Friends {
  const since = (results: Results, days: number): Results =>
    keep(results, (_, key) => dayOfKey(key) > today - days);
  const recent = Object.entries(friends.players).filter(([, { lastDay }]) => lastDay > today - KEPT_DAYS);
  const players = [false, true].flatMap((isRemoved) =>
    recent
      .filter(([, friend]) => !!friend.isRemoved === isRemoved)
      .slice(0, MOST_FRIENDS)
      .map(([id, friend]) => [id, { ...friend, results: since(friend.results, KEPT_DAYS) }]),
  );
  return { ...friends, own: since(friends.own, OWN_KEPT_DAYS), players: Object.fromEntries(players) };
}

const greater = (one = "", other = ""): string => (one > other ? one : other);

/** What is known stands. The name and the former id do not depend on which came first. */
function joinFriend(known: Friend | undefined, news: Friend): Friend {
  if (!known) return news;
  const later = known.lastDay > news.lastDay ? known : news;
  return {
    ...known,
    name: known.lastDay === news.lastDay ? greater(known.name, news.name) : later.name,
    lastDay: later.lastDay,
    alias: known.alias ?? news.alias,
    formerId: greater(known.formerId, news.formerId) || undefined,
    results: known.isRemoved ? {} : { ...news.results, ...known.results },
  };
}

export const countFriends = ({ players }: Pick<Friends, "players">): number =>
  Object.values(players).filter(({ isRemoved }) => !isRemoved).length;

/** Adds to `players`, and returns the ids of the newcomers for whom there was no room. */
function admit(players: Record<string, Friend>, news: readonly (readonly [string, Friend])[]): Set<string> {
  const refused = new Set<string>();
  let room = MOST_FRIENDS - countFriends({ players });
  for (const [id, friend] of news) {
    if (!players[id] && !friend.isRemoved && room-- <= 0) refused.add(id);
    else players[id] = joinFriend(players[id], friend);
  }
  return refused;
}

/** Adds a backup's to what is here. */
export function mergeFriends(here: Friends, given: Friends): Friends {
  const players = { ...here.players };
  admit(players, Object.entries(given.players));
  const ownIds = [...new Set([...here.ownIds, ...given.ownIds])].slice(0, MOST_OWN_IDS);
  return { v: 1, own: { ...given.own, ...here.own }, ownIds, players };
}

export interface Added {
  readonly friends: Friends;
  /** Results that were not known before. */
  readonly added: number;
  /** Results for a far date. */
  readonly far: number;
  /** Results of friends who were removed. */
  readonly removed: number;
  /** Players for whom there was no room. */
  readonly refused: number;
}

const countResults = ({ own, players }: Friends): number =>
  [own, ...Object.values(players).map(({ results }) => results)].reduce(
    (sum, results) => sum + Object.keys(results).length,
    0,
  );

/** A player's first result for a day stands, so adding the same results again changes nothing. */
export function addResults(
  before: Friends,
  posts: readonly PostedResult[],
  playerId: string,
  today: Day,
): Added {
  const near = posts.filter(({ result }) => isNear(result.day, today));
  const ownIds = [playerId, ...before.ownIds];
  const own = { ...before.own };
  const news: [string, Friend][] = [];
  for (const { sender, result } of near) {
    const { id, formerId, name } = sender;
    const key = keyOf(result.game, result.day);
    if (ownIds.includes(id)) own[key] ??= lineOf(result);
    else news.push([id, { name, formerId, lastDay: result.day, results: { [key]: lineOf(result) } }]);
  }
  const players = { ...before.players };
  const refused = admit(players, news).size;
  const friends = { ...before, own, players };
  return {
    friends,
    refused,
    added: countResults(friends) - countResults(before),
    far: posts.length - near.length,
    removed: news.filter(([id]) => players[id]?.isRemoved).length,
  };
}

export const withOwnResult = (friends: Friends, result: DayResult): Friends => ({
  ...friends,
  own: { [keyOf(result.game, result.day)]: lineOf(result), ...friends.own },
});

export const withoutOwnResult = (friends: Friends, game: GameName, day: Day): Friends => ({
  ...friends,
  own: keep(friends.own, (_, key) => key !== keyOf(game, day)),
});

export const withOwnId = (friends: Friends, id: string): Friends => ({
  ...friends,
  ownIds: [...new Set([id, ...friends.ownIds])].slice(0, MOST_OWN_IDS),
});

function withChanged(friends: Friends, ids: readonly string[], changes: Partial<Friend>): Friends {
  const changed = ids
    .filter((id) => friends.players[id])
    .map((id) => [id, { ...friends.players[id], ...changes }]);
  return { ...friends, players: { ...friends.players, ...Object.fromEntries(changed) } };
}

/** An empty name gives them their own back. */
export const renameFriend = (friends: Friends, ids: readonly string[], typed: string): Friends =>
  withChanged(friends, ids, { alias: cleanName(typed) || undefined });

export const removeFriend = (friends: Friends, ids: readonly string[]): Friends =>
  withChanged(friends, ids, { isRemoved: true, results: {} });

/** After this, a removed friend's results are taken again. */
export const forgetFriend = (friends: Friends, ids: readonly string[]): Friends => ({
  ...friends,
  players: keep(friends.players, (_, id) => !ids.includes(id)),
});
