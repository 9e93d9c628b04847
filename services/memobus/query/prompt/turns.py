"""Stored messages as the turns of a chat request. A tool call and its results are one turn."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from memobus.contracts.messages import Message
from memobus.text.lines import one_line
from memobus.text.tokens import count_tokens, truncate_tokens

ChatMessage = dict[str, Any]

_FRAMING_TOKENS = 4  # what a chat format puts around each message


@dataclass(frozen=True)
class Turn:
    """Goes into a prompt whole or not at all."""

    messages: list[ChatMessage]
    tokens: int
    # The stored message that it begins with, if it is stored.
    source: Message | None = None


def make_turn(messages: list[ChatMessage], model: str | None, source: Message | None = None) -> Turn:
    return Turn(messages, sum(message_tokens(message, model) for message in messages), source)


def message_tokens(message: ChatMessage, model: str | None) -> int:
    calls = json.dumps(message["tool_calls"], ensure_ascii=False) if "tool_calls" in message else ""
    parts = (message["content"] or "", calls, message.get("tool_call_id", ""))
    return _FRAMING_TOKENS + sum(count_tokens(part, model) for part in parts)


def turns_of(thread: Sequence[Message], model: str | None, *, name_speakers: bool) -> list[Turn]:
    """Providers refuse a result without its call and a call without its result, so neither is passed on.

    Only the last message may hold calls that are still to be answered.
    """
    turns = []
    for message, results in _with_results(thread):
        if message.role == "tool":
            continue
        calls = [call for call in message.tool_calls if _id_of(call) in results or message is thread[-1]]
        own: ChatMessage = {"role": message.role, "content": _content(message, name_speakers)}
        if calls:
            answers = [results[call["id"]] for call in calls if _id_of(call) in results]
            turns.append(make_turn([{**own, "tool_calls": calls}, *answers], model, message))
        elif own["content"]:
            turns.append(make_turn([own], model, message))
    return turns


def ending_with(turns: list[Turn], query: str, model: str | None) -> list[Turn]:
    """The caller may have stored the person's new message already, and tool calls may have followed it."""
    spoken = [turn for turn in turns if "tool_calls" not in turn.messages[0]]
    last = spoken[-1].source if spoken else None
    is_there = last is not None and last.role == "user" and last.content == query
    return (
        turns if is_there or not query else [*turns, make_turn([{"role": "user", "content": query}], model)]
    )


def shortened(turn: Turn, max_tokens: int, model: str | None) -> Turn | None:
    """The turn with its longest texts cut so that it fits, or None if even its frame does not."""
    messages = [{**message, "content": None} for message in turn.messages]
    room = max_tokens - make_turn(messages, model).tokens
    if room < len(messages):
        return None
    contents = [(index, message["content"]) for index, message in enumerate(turn.messages)]
    waiting = sorted((pair for pair in contents if pair[1] is not None), key=lambda pair: len(pair[1]))
    for done, (index, content) in enumerate(waiting):
        kept = truncate_tokens(content, room // (len(waiting) - done), model)
        messages[index]["content"] = kept
        room -= count_tokens(kept, model)
    return make_turn(messages, model, turn.source)


def _with_results(thread: Sequence[Message]) -> list[tuple[Message, dict[str, ChatMessage]]]:
    """Each result goes to the latest call with its id: some models number their calls anew in each turn."""
    paired: list[tuple[Message, dict[str, ChatMessage]]] = []
    awaiting: dict[str | None, dict[str, ChatMessage]] = {}
    for message in thread:
        results: dict[str, ChatMessage] = {}
        awaiting.update({_id_of(call): results for call in message.tool_calls})
        for call_id, content in _results_in(message):
            if call_id and call_id in awaiting:
                awaiting[call_id][call_id] = {"role": "tool", "tool_call_id": call_id, "content": content}
        paired.append((message, results))
    return paired


def _id_of(call: dict[str, Any]) -> str | None:
    """A call is stored as it was sent, so its id may be any JSON."""
    return call_id if isinstance(call_id := call.get("id"), str) else None


def _results_in(message: Message) -> Iterator[tuple[str | None, str]]:
    if message.role == "tool":
        yield message.tool_call_id, message.content
    for result in message.tool_results:
        yield result.tool_call_id, result.content


def _content(message: Message, name_speakers: bool) -> str | None:
    name = message.speaker and (message.speaker.name or message.speaker.id)
    if name_speakers and name and message.role == "user" and message.content:
        return f"{one_line(name)}: {message.content}"
    return message.content or None
