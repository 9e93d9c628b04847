/** Sends a request, and retries it where that is safe, by the same rules as the Python client. */

import type { Address } from "./address.js";
import { addInParts } from "./batches.js";
import { InvalidRequest, MemobusError, NeverSent, RateLimited, Unavailable } from "./errors.js";
import { ROUTES } from "./generated.js";
import { request } from "./http.js";
import type { Fields, Operation } from "./types.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8000;
const FLUSH_SECONDS = 30;
const LONG_WORK_SECONDS = 600;

/** Apart from GET and PUT, these operations are safe to send twice. */
export const IDEMPOTENT: Operation[] = [
  "messages.add",
  "flush",
  "search",
  "context",
  "prompt",
  "threads.update",
  "threads.close",
  "threads.summarize",
  "memories.add",
  "settings.update",
  "defaults.update",
  "import",
  "summaries.import",
  "memories.import",
  "tokens.create",
  "tokens.revoke",
];

export const LONG_WORK: Operation[] = [
  "erase",
  "tenants.erase",
  "housekeeping",
  "memories.clear",
  "memories.reextract",
  "threads.delete",
];

export interface Connection extends Address {
  timeout: number;
  retries: number;
}

export async function send(connection: Connection, name: Operation, fields: Fields): Promise<unknown> {
  if (!Object.hasOwn(ROUTES, name)) throw new InvalidRequest(`there is no operation ${name}`);
  if (name === "messages.add" && Array.isArray(fields.messages)) {
    return addInParts(fields, fields.messages, (part) => withRetries(connection, name, part));
  }
  return withRetries(connection, name, fields);
}

async function withRetries(connection: Connection, name: Operation, fields: Fields): Promise<unknown> {
  const seconds = connection.timeout + extraSeconds(name, fields);
  for (let attempt = 0; ; attempt++) {
    let retryAfter: number;
    try {
      return await request(connection, name, fields, seconds);
    } catch (error) {
      if (attempt >= connection.retries || !isSafeToRetry(name, error)) throw error;
      retryAfter = (error instanceof MemobusError && error.retryAfter) || 0;
      // A Retry-After beyond the client's time-out is left to the caller.
      if (retryAfter > connection.timeout) throw error;
    }
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS);
    await new Promise((resolve) =>
      setTimeout(resolve, retryAfter * 1000 + pause * (0.5 + Math.random() / 2)),
    );
  }
}

function isSafeToRetry(name: Operation, error: unknown): boolean {
  if (error instanceof NeverSent || error instanceof RateLimited) return true;
  return (
    error instanceof Unavailable && (["GET", "PUT"].includes(ROUTES[name][0]) || IDEMPOTENT.includes(name))
  );
}

function extraSeconds(name: Operation, { timeout }: Fields): number {
  if (name === "flush") return typeof timeout === "number" ? Math.max(timeout, 0) : FLUSH_SECONDS;
  return LONG_WORK.includes(name) ? LONG_WORK_SECONDS : 0;
}
