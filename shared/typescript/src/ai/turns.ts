/**
 * Names the turns of a chat. The AI SDK's messages have no ids, so a turn's id comes from the history up to
 * it. A step that is tried again, or an answer that is regenerated, then stores the person's turn once.
 */

import type { Message } from "./messages.js";

/** `party` tells who talks to whom, since several people and agents can share a thread. */
export async function nameTurns(messages: Message[], party: unknown): Promise<Message[]> {
  const turns: Message[] = [];
  for (const message of messages) {
    turns.push({ ...message, id: await digest([party, turns.at(-1)?.id, message]) });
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
