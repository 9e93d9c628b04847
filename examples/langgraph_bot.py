"""A LangGraph bot whose store is memobus, with each person's notes in their own space.

    pip install ".[langgraph]"
    python examples/langgraph_bot.py ines "I'm allergic to peanuts."
    python examples/langgraph_bot.py ines "What should I not eat?"

It finds a running `memobus up`, or uses MEMOBUS_URL and MEMOBUS_API_KEY.
"""

import sys
from typing import TypedDict
from uuid import uuid4

from langgraph.graph import START, StateGraph
from langgraph.store.base import BaseStore

from memobus.client import Memobus
from memobus.langgraph import MemobusStore


class Turn(TypedDict, total=False):
    user_id: str
    said: str
    reply: str


def answer(turn: Turn, *, store: BaseStore) -> Turn:
    """A real bot would call its model here, with the notes in the system prompt."""
    namespace = ("notes", turn["user_id"])
    if not turn["said"].endswith("?"):
        store.put(namespace, uuid4().hex, {"text": turn["said"]})
        return {"reply": "Noted."}
    notes = store.search(namespace, query=turn["said"], limit=1)
    return {"reply": f"You told me: {notes[0].value['text']}" if notes else "I do not know that yet."}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with Memobus() as client:
        builder = StateGraph(Turn).add_node(answer).add_edge(START, "answer")
        graph = builder.compile(store=MemobusStore(lambda namespace: client.user(namespace[1])))
        print(graph.invoke({"user_id": sys.argv[1], "said": sys.argv[2]})["reply"])
