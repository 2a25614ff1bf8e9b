// The registry of lists that stay on the device and grow with use. Each is backed up, imported and held to a size.
import type { Collection } from "./definition.ts";
import { DEFINITIONS } from "./definitions.ts";
import { earlierWins } from "./earlier-wins.ts";
import { friendsCollection } from "./friends/friends.ts";
import { ownCollection } from "./friends/own-collection.ts";

/** A game lists its own in its definition. */
export const COLLECTIONS: readonly Collection[] = [
  friendsCollection,
  ownCollection,
  earlierWins,
  ...Object.values(DEFINITIONS).flatMap((definition) => definition.collections ?? []),
];

/** The most that their `maxChars` may add up to. */
export const COLLECTIONS_SIZE = 515_000;
