/**
 * Gives each turn of a chat an id, which the AI SDK's messages lack. It is a hash of the history up to that
 * turn, so a step that is tried again, or an answer that is regenerated, stores the person's turn once.
 */

import type { Message } from "./messages.js";

/** `participants` tells who talks to whom, since several people and agents can share a thread. */
export async function assignTurnIds(messages: Message[], participants: unknown): Promise<Message[]> {
  const turns: Message[] = [];
  for (const message of messages) {
    turns.push({ ...message, id: await digest([participants, turns.at(-1)?.id, message]) });
  }
  return turns;
}

/** The person's new words, or the results of tools. Earlier steps and calls have stored the rest. */
export function sinceLastReply(turns: Message[]): Message[] {
  return turns.slice(turns.findLastIndex(({ role }) => role === "assistant") + 1);
}

async function digest(value: unknown): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(value)));
  return Array.from(new Uint8Array(hash, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
