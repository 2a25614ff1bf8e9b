import { type Chat, MOST_CHAT_BYTES, readChat } from "../../core/friends/chat.ts";
import type { App } from "../../state/app.ts";

/** What a text holds of daily results. One that is too large is only searched for a sign of them. */
export function chatIn(text: string, bytes = new Blob([text]).size): Chat | "too-large" | undefined {
  if (bytes > MOST_CHAT_BYTES) return /\bDSR\d\w{8}/.test(text) ? "too-large" : undefined;
  const chat = readChat(text);
  return chat.results.length + chat.damaged + chat.newer + chat.older > 0 ? chat : undefined;
}

export function showChat(chat: Chat | "too-large" | undefined, { dialog }: App): boolean {
  if (chat) dialog.value = { name: "friends", chat };
  return chat !== undefined;
}

export const hasResults = (chat: Chat | "too-large" | undefined): boolean =>
  typeof chat === "object" && chat.results.length > 0;
