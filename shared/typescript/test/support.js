// tests/typescript runs these tests, with MEMOBUS_URL and MEMOBUS_API_KEY set to a tenant of their own.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Memobus } from "memobus";

export const client = new Memobus({ timeout: 120 });
export const newPerson = () => client.user(crypto.randomUUID());

/**
 * @template Item
 * @param {AsyncIterable<Item>} items
 */
export async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

/**
 * A client behind a relay that spoils the first requests: "lose" carries one out and drops the reply,
 * "hang" never answers, and `[status, body, headers]` answers in the gateway's place.
 */
export async function behindRelay(test, faults, options = {}) {
  const seen = [];
  const relay = createServer(async (request, response) => {
    const fault = faults[seen.length];
    seen.push(request.url);
    if (fault === "hang") return;
    if (Array.isArray(fault)) return response.writeHead(fault[0], fault[2]).end(fault[1]);
    const reply = await fetch(`${process.env.MEMOBUS_URL}${request.url}`, {
      method: request.method,
      headers: { Authorization: `${request.headers.authorization}` },
      body: (await text(request)) || undefined,
    });
    const body = await reply.text();
    return fault === "lose" ? response.destroy() : response.writeHead(reply.status).end(body);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const stop = () => relay.close().closeAllConnections();
  test.after(stop);
  const { port } = /** @type {import("node:net").AddressInfo} */ (relay.address());
  const url = `http://127.0.0.1:${port}`;
  return { seen, stop, client: new Memobus({ url, key: process.env.MEMOBUS_API_KEY, ...options }) };
}
