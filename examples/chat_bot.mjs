// A chat bot with memory, on Node's plain NATS client: it publishes each turn as an event, and recalls by
// request-reply.
//
//     npm install @nats-io/transport-node @nats-io/jetstream
//     node chat_bot.mjs NATS_URL [TENANT]
//
// `memobus up` writes its `nats_url` to endpoints.json. Tell the bot something, end with Ctrl-D, and ask
// about it in a second run.

import { createInterface } from "node:readline";
import { jetstream } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";

const [address, tenant = "default"] = process.argv.slice(2);
if (!address) {
  console.error("usage: node chat_bot.mjs NATS_URL [TENANT]");
  process.exit(1);
}

// This client does not read credentials from a URL, and the server would answer "Authorization Violation".
const url = new URL(address);
const [user, pass] = [url.username, url.password].map(decodeURIComponent);
const nats = await connect({ servers: url.host, ...(pass ? { user, pass } : user && { token: user }) });

const thread = { user_id: "ines", agent_id: "concierge", thread_id: crypto.randomUUID() };

// Through JetStream, so that the event is kept even while memobus is down.
function publish(event, fields) {
  return jetstream(nats).publish(
    `memobus.${tenant}.events.${event}`,
    JSON.stringify({ ...thread, ...fields }),
  );
}

async function recall(query) {
  const body = JSON.stringify({ ...thread, query, max_tokens: 500 });
  const reply = (await nats.request(`memobus.${tenant}.api.context`, body, { timeout: 30_000 })).json();
  if (reply.error) throw new Error(reply.error.message);
  return reply.text;
}

// A real bot would call its model here, with the context in the system prompt.
function answer(said, context) {
  if (!said.endsWith("?")) return "Noted.";
  return context ? `I remember this:\n${context}` : "I do not know that yet.";
}

for await (const line of createInterface({ input: process.stdin })) {
  const said = line.trim();
  const reply = answer(said, await recall(said));
  console.log(reply);
  const turns = [
    { role: "user", content: said },
    { role: "assistant", content: reply },
  ];
  await publish("messages", { messages: turns.map((turn) => ({ id: crypto.randomUUID(), ...turn })) });
}
await publish("thread_closed");
await nats.close();
