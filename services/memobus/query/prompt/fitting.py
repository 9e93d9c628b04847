"""Decides what goes into a prompt when not everything can.

Room is given in this order: prompts and persona, the last turn, the thread's summary, the recent turns,
memory, the daily logs, and older turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from memobus.contracts.context import BuildPrompt
from memobus.contracts.errors import TooLarge
from memobus.contracts.messages import Message
from memobus.query.context.block import Entry, Section
from memobus.query.context.composer import Composer
from memobus.query.context.inputs import ContextInputs
from memobus.query.context.packing import pack_hits, pack_known
from memobus.query.prompt.daily_logs import add_days
from memobus.query.prompt.store import PromptInputs
from memobus.query.prompt.turns import ChatMessage, Turn, make_turn, message_tokens, shortened
from memobus.redaction.outdated import within

_RECENT_TURNS = 20
# What a chat format adds to start the reply, and what joining the system message's parts can add.
_PRIMING_TOKENS, _SEPARATOR_TOKENS = 3, 2


@dataclass(frozen=True)
class Fitted:
    messages: list[ChatMessage]
    tokens: int
    # None when no stored message is in it.
    first_kept: Message | None
    # Whether a turn was dropped or cut short.
    is_full: bool
    composer: Composer


def fit(
    request: BuildPrompt, budget: int, stored: PromptInputs, turns: Sequence[Turn], inputs: ContextInputs
) -> Fitted:
    instructions = "\n\n".join(stored.instructions)
    room = budget - _PRIMING_TOKENS - _SEPARATOR_TOKENS - message_tokens(_system(instructions), request.model)
    fitting = _with_last_fitting(turns, room, request.model)
    composer = Composer(inputs, room)
    kept = _share_room(request, room, composer, stored, fitting)
    system = "\n\n".join(filter(None, (instructions, composer.block.text)))
    chosen = [make_turn([_system(system)], request.model), *kept] if system else kept
    return Fitted(
        messages=[message for turn in chosen for message in turn.messages],
        tokens=_PRIMING_TOKENS + _tokens(chosen),
        first_kept=next((turn.source for turn in kept), None),
        is_full=list(kept) != list(turns) or stored.unread > 0,
        composer=composer,
    )


def _share_room(
    request: BuildPrompt,
    room: int,
    composer: Composer,
    stored: PromptInputs,
    turns: Sequence[Turn],
) -> Sequence[Turn]:
    """Fill the block, and return the turns that go with it."""
    block = composer.block
    with block.capped_at(min(room - _tokens(turns[-1:]), room // 3)):
        _add_summary(composer, stored)
    with block.capped_at(min(block.tokens + request.memory_tokens, room - _tokens(turns[-_RECENT_TURNS:]))):
        pack_known(composer)
        add_days(composer, stored, request.thread_id)
        # A thread that fits whole is not cut to make room for excerpts, which may well be from itself.
        is_whole = _tokens(turns) <= room - block.tokens
        room_for_hits = 0 if is_whole or not composer.inputs.hits else max(0, block.room)
        kept = _latest_that_fit(turns, room - block.tokens - room_for_hits)
        composer.record_shown(turn.source for turn in kept if turn.source)
        with block.capped_at(room - _tokens(kept)):
            pack_hits(composer)
    return kept


def _with_last_fitting(turns: Sequence[Turn], room: int, model: str | None) -> Sequence[Turn]:
    if _tokens(turns[-1:]) <= room:
        return turns
    if turns and (last := shortened(turns[-1], room, model)):
        return [*turns[:-1], last]
    raise TooLarge(
        "the prompts, the persona, the tools and the reply leave no room for a message in this window",
        field="context_window",
    )


def _add_summary(composer: Composer, stored: PromptInputs) -> None:
    if (summary := stored.summary) is None:
        return
    parts = [("", summary.text), *(("Decided", text) for text in summary.decisions)]
    for label, text in [*parts, *(("To do", text) for text in summary.action_items)]:
        outdated = within(text, stored.outdated_in_summary) if label else stored.outdated_in_summary
        composer.add_summary(Entry(Section.THREAD, label or "Summary", text), outdated, shorten=not label)


def _latest_that_fit(turns: Sequence[Turn], room: int) -> Sequence[Turn]:
    start = len(turns)
    while start and turns[start - 1].tokens <= room:
        start -= 1
        room -= turns[start].tokens
    return turns[start:]


def _system(content: str) -> ChatMessage:
    return {"role": "system", "content": content}


def _tokens(turns: Sequence[Turn]) -> int:
    return sum(turn.tokens for turn in turns)
