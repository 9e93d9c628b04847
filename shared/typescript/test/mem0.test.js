// mem0's own npm client against the gateway. It is here because this package installs Node's test tools.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Feedback, MemoryClient, MemoryNotFoundError } from "mem0ai";

assert.equal(process.env.MEM0_TELEMETRY, "false");
const client = new MemoryClient({
  apiKey: `${process.env.MEMOBUS_API_KEY}`,
  host: `${process.env.MEMOBUS_URL}/mem0`,
});
const filters = { user_id: "ines" };

test("every call that memobus serves works with only the host changed", async () => {
  await client.add([{ role: "user", content: "I'm allergic to peanuts." }], { userId: "ines", runId: "r1" });
  while ((await client.getAll({ filters })).count === 0) await new Promise((done) => setTimeout(done, 50));
  await client.add([{ role: "user", content: "Sings alto." }], { userId: "ines", infer: false });

  const [found] = (await client.search("What can't I eat?", { filters, topK: 1 })).results;
  assert.ok(found);
  assert.deepEqual([found.memory, found.userId, found.runId], ["I'm allergic to peanuts.", "ines", "r1"]);

  await client.update(found.id, { metadata: { checked_by: "nurse" } });
  await client.batchUpdate([{ memoryId: found.id, text: "Allergic to nuts." }]);
  await client.feedback({ memoryId: found.id, feedback: Feedback.POSITIVE });
  assert.deepEqual((await client.get(found.id)).metadata, { checked_by: "nurse" });
  assert.equal((await client.history(found.id)).at(-1)?.newMemory, "Allergic to nuts.");
  await assert.rejects(client.add([{ role: "user", content: "Hi." }], { appId: "shop" }), /app_id/);

  await client.batchDelete([found.id]);
  await assert.rejects(client.delete(found.id), MemoryNotFoundError);
  await client.deleteAll({ userId: "ines" });
  assert.equal((await client.getAll({ filters, page: 1, pageSize: 5 })).count, 0);
  await client.deleteUsers({ userId: "ines" });
  assert.equal((await client.users()).count, 0);
});
