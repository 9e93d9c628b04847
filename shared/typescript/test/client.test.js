import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { inspect } from "node:util";
import { Forbidden, Internal, InvalidRequest, Memobus, NotFound, Unauthorized, Unavailable } from "memobus";
import { all, behindRelay, client, newPerson } from "./support.js";

const RATE_LIMITED = [429, JSON.stringify({ error: { code: "rate_limited", message: "wait" } })];

test("what is added is recalled, exported and erased", async () => {
  const ines = client.user("inês & co/1", { agent_id: "pip" });
  await ines.add(["I'm allergic to peanuts.", { role: "assistant", content: "Noted." }], { thread_id: "t" });
  assert.deepEqual(await ines.flush(), { pending: 0, failed: 0 });

  assert.match((await ines.context("What can I eat?")).text, /peanuts/);
  assert.equal((await ines.search("peanuts", { types: ["memory"] })).results[0]?.type, "memory");
  assert.equal((await all(ines.export({ limit: 2 }))).at(-1)?.type, "end");
  await ines.erase();
  assert.deepEqual(await all(ines.memories()), []);
});

test("any operation can be called, and a list is followed to its end", async () => {
  const ines = newPerson();
  const { id } = await ines.remember("Ines sings alto.", { importance: 6 });
  await ines.call("memories.update", { id, text: "Ines sings tenor." });
  await ines.forget(id, { reason: "She asked." });

  const versions = await all(ines.items("memories.history", { id, limit: 1 }));
  assert.deepEqual(
    versions.map(({ change }) => change),
    ["added", "edited", "forgotten"],
  );
  assert.equal((await ines.call("whoami")).role, "service");
});

test("a token and a space stay within their own", async () => {
  const ines = newPerson();
  await ines.remember("Ines rows.");
  const asInes = client.withToken(await ines.token());

  assert.equal((await all(asInes.ownSpace().memories())).length, 1);
  await assert.rejects(asInes.user("tomas").search("rowing"), Forbidden);
  await assert.rejects(ines.call("stats", { user_id: "tomas" }), {
    code: "invalid_request",
    field: "user_id",
  });
  assert.throws(() => client.withToken(" "), Unauthorized);
  // @ts-expect-error
  assert.throws(() => client.user(undefined), InvalidRequest);
  assert.doesNotMatch(inspect(ines, { depth: 9 }), new RegExp(`${process.env.MEMOBUS_API_KEY}`));
});

test("an error has its class and names the field, and the types refuse the same", async () => {
  const ines = newPerson();
  // @ts-expect-error
  await assert.rejects(ines.add({ role: "narrator", content: "…" }), { field: "messages.0.role" });
  // @ts-expect-error
  await assert.rejects(ines.search("x", { top_k: 3 }), { name: "InvalidRequest", field: "top_k" });
  // @ts-expect-error
  await assert.rejects(ines.call("memories.get"), { field: "id" });
  // @ts-expect-error
  await assert.rejects(ines.call("memories.guess"), InvalidRequest);
  await assert.rejects(ines.forget(".."), NotFound);
  await assert.rejects(client.user("\ud83d").call("stats"), { field: "user_id" });
});

test("a batch is split, and an error counts from the whole batch's start", async () => {
  const ines = newPerson();
  // Nothing is then indexed, which keeps this quick.
  await ines.call("settings.update", { memory_enabled: false });
  const large = "語".repeat(160_000);

  assert.equal((await ines.add([large, large])).skipped, 2);
  // @ts-expect-error
  await assert.rejects(ines.add([large, large, { content: 7 }]), {
    field: "messages.2.content",
    message: /the first 1 messages were stored/,
  });
});

test("a message whose reply was lost is sent again and stored once", async (t) => {
  const relay = await behindRelay(t, ["lose"]);
  const added = await relay.client.user(crypto.randomUUID()).add("Hello.");
  assert.deepEqual([added.stored, added.duplicates], [0, 1]);
});

test("a change is repeated only if it cannot have been made", async (t) => {
  const relay = await behindRelay(t, [RATE_LIMITED, "lose"]);
  await assert.rejects(relay.client.user("nobody").forget(crypto.randomUUID()), Unavailable);
  assert.equal(relay.seen.length, 2);
});

test("whatever is not memobus's answer is an error", async (t) => {
  const relay = await behindRelay(t, [[502, "<html>"], [200, "<html>"], "hang"], {
    retries: 0,
    timeout: 0.5,
  });
  await assert.rejects(relay.client.call("whoami"), { code: "unavailable", message: /answered 502/ });
  await assert.rejects(relay.client.call("whoami"), Internal);
  await assert.rejects(relay.client.call("whoami"), { code: "unavailable", message: /no answer within/ });

  const stopped = await behindRelay(t, [], { retries: 0 });
  stopped.stop();
  await assert.rejects(stopped.client.call("whoami"), { name: "Unavailable", message: /is it running/ });
});

test("the environment's key goes only to the environment's address", async () => {
  await assert.rejects(new Memobus({ url: process.env.MEMOBUS_URL }).call("whoami"), Unauthorized);
});

test("with no address, the local installation is found", async (t) => {
  const before = { ...process.env };
  const folder = mkdtempSync(`${tmpdir()}/memobus-`);
  t.after(() => {
    Object.assign(process.env, before);
    rmSync(folder, { recursive: true });
  });
  Object.assign(process.env, { MEMOBUS_URL: "", MEMOBUS_DATA_DIR: folder });
  assert.throws(() => new Memobus(), /start `memobus up`/);

  const endpoints = { http_url: before.MEMOBUS_URL, api_key: before.MEMOBUS_API_KEY };
  writeFileSync(`${folder}/endpoints.json`, JSON.stringify(endpoints));
  assert.equal((await new Memobus().call("whoami")).role, "service");
});

test("Retry-After is waited out, unless it is longer than the timeout", async (t) => {
  const faults = [7, 31].map((seconds) => [...RATE_LIMITED, { "Retry-After": seconds }]);
  const relay = await behindRelay(t, faults, { timeout: 30 });
  const realTimeout = setTimeout;
  const pauses = [];
  t.mock.method(globalThis, "setTimeout", (resume, ms, ...rest) => {
    const isPause = ms >= 7000 && ms < 8000;
    if (isPause) pauses.push(ms);
    return realTimeout(resume, isPause ? 0 : ms, ...rest);
  });

  await assert.rejects(relay.client.call("whoami"), { code: "rate_limited", retryAfter: 31 });

  assert.deepEqual([relay.seen.length, pauses.length], [2, 1]);
});

test("revoking a space's tokens ends them", async () => {
  const ines = newPerson();
  const asInes = client.withToken(await ines.token());

  await ines.revokeTokens();

  await assert.rejects(asInes.call("whoami"), Unauthorized);
});
