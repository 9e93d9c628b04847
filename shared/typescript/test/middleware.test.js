import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText, jsonSchema, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV3 } from "ai/test";
import { Unauthorized } from "memobus";
import { memobusMiddleware } from "memobus/ai";
import { all, behindRelay, client, newPerson } from "./support.js";

const CALL = { type: "tool-call", toolCallId: "c1", toolName: "weather", input: '{"city":"Porto"}' };
const tools = {
  weather: tool({ inputSchema: jsonSchema({ type: "object" }), execute: () => ({ sky: "clear" }) }),
};
const say = (text) => ({ type: "text", text });

/** A model that gives these replies in turn, each a list of parts, or an error to throw. */
function scripted(space, replies, options = {}) {
  const prompts = [];
  /** @returns {any} */
  const next = ({ prompt }) => {
    const content = replies[prompts.push(prompt) - 1];
    if (content instanceof Error) throw content;
    const finishReason = { unified: content.includes(CALL) ? "tool-calls" : "stop" };
    return { content, finishReason, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
  };
  const model = new MockLanguageModelV3({
    doGenerate: async (call) => next(call),
    doStream: async (call) => {
      const { content, ...ending } = next(call);
      return {
        stream: convertArrayToReadableStream([...content.flatMap(chunks), { type: "finish", ...ending }]),
      };
    },
  });
  const middleware = memobusMiddleware(space, { timeout: 100, ...options });
  return { prompts, model: wrapLanguageModel({ model, middleware }) };
}

function chunks(part) {
  if (part.type !== "text") return [part];
  const deltas = [...part.text].map((delta) => ({ type: "text-delta", id: "1", delta }));
  return [{ type: "text-start", id: "1" }, ...deltas, { type: "text-end", id: "1" }];
}

async function stored(space, thread_id = "default") {
  const messages = await all(space.items("messages.list", { thread_id }));
  return messages.map((each) => `${each.role}: ${each.content || each.tool_calls[0].function.arguments}`);
}

const WAYS = {
  generated: async (call) => (await generateText(call)).response.messages,
  streamed: async (call) => (await streamText(call).response).messages,
};

for (const [way, run] of Object.entries(WAYS)) {
  test(`a ${way} tool loop gets the context at each step, and each turn is stored once`, async () => {
    const ines = newPerson();
    await ines.remember("Ines is allergic to peanuts.");
    const replies = [[CALL], [say("It is clear.")], [say("Enjoy.")]];
    const { model, prompts } = scripted(ines, replies, { thread_id: "t" });
    const call = { model, tools, system: "Be brief.", stopWhen: stepCountIs(3) };

    const asked = { role: "user", content: "Picnic weather?" };
    const answered = await run({ ...call, messages: [asked] });
    await run({ ...call, messages: [asked, ...answered, asked] });

    assert.deepEqual(await stored(ines, "t"), [
      "user: Picnic weather?",
      'assistant: {"city":"Porto"}',
      'tool: {"sky":"clear"}',
      "assistant: It is clear.",
      "user: Picnic weather?",
      "assistant: Enjoy.",
    ]);
    assert.equal(prompts[0][0].content, "Be brief.");
    assert.match(prompts[0][1].content, /<memobus_context>.*peanuts/s);
    assert.deepEqual(prompts[1].slice(0, 3), prompts[0]);
  });
}

test("a turn that is tried again is stored once, and a broken reply not at all", async () => {
  const ines = newPerson();
  const broken = [say("Hal"), { type: "error", error: "overloaded" }];
  const { model } = scripted(ines, [
    new Error("down"),
    broken,
    [{ type: "reasoning", text: "Hm." }, say("Hi.")],
  ]);

  await assert.rejects(generateText({ model, prompt: "Hello." }), /down/);
  await streamText({ model, prompt: "Hello.", onError() {} }).consumeStream();
  await generateText({ model, prompt: "Hello." });

  assert.deepEqual(await stored(ines), ["user: Hello.", "assistant: Hi."]);
});

test("words that were deleted can be said anew", async () => {
  const ines = newPerson();
  const { model } = scripted(ines, [[say("Hi.")], [say("Hi.")]]);
  await generateText({ model, prompt: "Hello." });
  await ines.call("threads.delete");
  await generateText({ model, prompt: "Hello." });

  assert.deepEqual(await stored(ines), ["user: Hello.", "assistant: Hi."]);
});

test("in a group only the last turn is the speaker's, and files leave a mark", async () => {
  const choir = client.group(crypto.randomUUID());
  const { model } = scripted(choir, [[say("Nice.")]], { speaker: { id: "tomas" } });
  const image = (bytes) => ({ type: "image", image: new Uint8Array(bytes), mediaType: "image/png" });
  const messages = /** @type {any} */ ([
    { role: "user", content: "Someone else's words." },
    { role: "user", content: [say("Look."), image(10), image(2_000_000)] },
  ]);
  await generateText({ model, messages });

  assert.deepEqual(await stored(choir), ["user: Look.\n[image]\n[image]", "assistant: Nice."]);
  assert.equal((await choir.call("messages.list")).items[0]?.speaker?.id, "tomas");
});

test("the chat goes on while memobus is away, says so, and stores the turn when it is back", async (t) => {
  const relay = await behindRelay(t, ["hang", [502, ""]], { retries: 0 });
  const id = crypto.randomUUID();
  const errors = [];
  const options = { timeout: 1, onError: (error) => errors.push(error.code) };
  const { model } = scripted(relay.client.user(id), [[say("Hi.")]], options);

  assert.equal((await generateText({ model, prompt: "Hello." })).text, "Hi.");
  assert.deepEqual(errors.slice(0, 2), ["unavailable", "unavailable"]);
  while ((await stored(client.user(id))).length === 0);
  assert.deepEqual(await stored(client.user(id)), ["user: Hello.", "assistant: Hi."]);
});

test("a wrong key fails the call", async () => {
  const { model, prompts } = scripted(client.withToken("wrong").user("ines"), [[say("Hi.")]]);
  await assert.rejects(generateText({ model, prompt: "Hello." }), Unauthorized);
  assert.equal(prompts.length, 0);
});

test("a short turn is read with the prompt's earlier turns, and recalls from the groups named", async () => {
  const ines = newPerson();
  const group_id = `help-${crypto.randomUUID()}`;
  await client.group(group_id).putDocument("a.md", "# Returns\nParcels have 30 days.");
  const { model, prompts } = scripted(ines, [[say("Done.")]], { also: [{ group_id }] });

  await generateText({
    model,
    messages: [
      { role: "assistant", content: "Shall I look up returns of parcels?" },
      { role: "user", content: "yes do that" },
    ],
  });

  assert.match(prompts[0][0].content, /Returns: “Parcels have 30 days/);
  assert.deepEqual(await client.group(group_id).deleteDocument("a.md"), { deleted: 1 });
});
