/** Sends any number of messages, in requests that the gateway takes. */

import { errorOf, MemobusError } from "./errors.js";
import { jsonBytes } from "./json.js";
import type { Fields, Models } from "./types.js";

const MAX_BODY_BYTES = 900_000;
const MAX_MESSAGES = 1000;

type Added = Models["MessagesAdded"];

export async function addInParts(
  fields: Fields,
  messages: unknown[],
  send: (part: Fields) => Promise<unknown>,
): Promise<Added> {
  const total: Added = { stored: 0, duplicates: 0, skipped: 0, message_ids: [] };
  let start = 0;
  for (const part of parts(messages.map(withId), MAX_BODY_BYTES - jsonBytes({ ...fields, messages: [] }))) {
    const added = (await send({ ...fields, messages: part }).catch((error) => {
      throw start > 0 && error instanceof MemobusError ? renumberedError(error, start) : error;
    })) as Added;
    total.stored += added.stored;
    total.duplicates += added.duplicates;
    total.skipped += added.skipped;
    total.message_ids.push(...added.message_ids);
    start += part.length;
  }
  return total;
}

/** With an id, a message that is sent twice is stored once. */
function withId(message: unknown): unknown {
  if (message === null || typeof message !== "object" || Array.isArray(message)) return message;
  return { ...message, id: (message as Fields).id ?? crypto.randomUUID() };
}

function parts(messages: unknown[], room: number): unknown[][] {
  const full: unknown[][] = [];
  let part: unknown[] = [];
  let used = 0;
  for (const message of messages) {
    const size = jsonBytes(message) + 1;
    if (part.length > 0 && (used + size > room || part.length === MAX_MESSAGES)) {
      full.push(part);
      [part, used] = [[], 0];
    }
    part.push(message);
    used += size;
  }
  return [...full, part];
}

function renumberedError(error: MemobusError, start: number): MemobusError {
  const renumbered = (text: string) => text.replace(/(?<=^messages\.)\d+/, (n) => `${Number(n) + start}`);
  const message = `${renumbered(error.message)} (the first ${start} messages were stored)`;
  const field = error.field && renumbered(error.field);
  return errorOf(error.code, message, { field, retryAfter: error.retryAfter, cause: error });
}
