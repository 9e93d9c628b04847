"""A chat bot with memory, on plain nats-py: it publishes each turn as an event, and recalls by request-reply.

    python examples/chat_bot.py NATS_URL [TENANT]

`memobus up` writes its `nats_url` to endpoints.json. Tell the bot something, end with Ctrl-D, and ask
about it in a second run.
"""

import asyncio
import json
import sys
from uuid import uuid4

import nats

SPACE = {"user_id": "ines", "agent_id": "concierge"}


def answer(said: str, context: str) -> str:
    """A real bot would call its model here, with the context in the system prompt."""
    if not said.endswith("?"):
        return "Noted."
    return f"I remember this:\n{context}" if context else "I do not know that yet."


async def chat(url: str, tenant: str = "default") -> None:
    async with await nats.connect(url) as connection:
        thread = SPACE | {"thread_id": uuid4().hex}

        async def publish(event: str, **fields: object) -> None:
            # Through JetStream, so that the event is kept even while memobus is down.
            body = json.dumps(thread | fields).encode()
            await connection.jetstream().publish(f"memobus.{tenant}.events.{event}", body)

        async def recall(query: str) -> str:
            body = json.dumps(thread | {"query": query, "max_tokens": 500}).encode()
            reply = json.loads((await connection.request(f"memobus.{tenant}.api.context", body, 30)).data)
            if "error" in reply:
                sys.exit(reply["error"]["message"])
            return str(reply["text"])

        while line := await asyncio.to_thread(sys.stdin.readline):
            said = line.strip()
            reply = answer(said, await recall(said))
            print(reply, flush=True)
            turns = [{"role": "user", "content": said}, {"role": "assistant", "content": reply}]
            await publish("messages", messages=[{"id": uuid4().hex} | turn for turn in turns])
        await publish("thread_closed")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    asyncio.run(chat(*sys.argv[1:3]))
