"""Has a chat model write candidates, in prompts of bounded size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memobus import metrics
from memobus.extraction.llm.evidence import Rejection, Subjects, weigh
from memobus.extraction.llm.prompt import answer_shape, instructions
from memobus.extraction.transcript import Transcript
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.models.answers import BadAnswer
from memobus.models.chat import Chat
from memobus.text.passages import passage_spans
from memobus.text.small_talk import is_small_talk
from memobus.text.tokens import count_tokens, truncate_tokens

PROMPT_TOKENS = 2500
"""Of new messages in one call. With the instructions and the answer it fits a window of 8,192."""
CONTEXT_MESSAGES = 4
_CONTEXT_TOKENS = 200
_MOST_PARTS = 8


async def extract_with_model(
    chat: Chat, earlier: Sequence[Turn], new: Sequence[Turn], subjects: Subjects
) -> list[Candidate]:
    """The candidates in `new`. `earlier` only says what a "yes" or an "it" refers to."""
    context = [_shortened(turn) for turn in earlier]
    candidates: list[Candidate] = []
    for window in _windows([part for turn in new for part in _as_offered(turn, subjects)]):
        transcript = Transcript(earlier=context[-CONTEXT_MESSAGES:], new=window)
        candidates += await _extract_once(chat, transcript, window, subjects)
        context += map(_shortened, window)
    return list(dict.fromkeys(candidates))


def is_source(turn: Turn, subjects: Subjects) -> bool:
    return turn.role == "user" or turn.role in subjects


async def _extract_once(
    chat: Chat, transcript: Transcript, new: Sequence[Turn], subjects: Subjects
) -> list[Candidate]:
    sources = [turn for turn in new if is_source(turn, subjects)]
    if not sources:
        return []
    data = {"earlier": transcript.earlier_messages(), "new": transcript.new_messages()}
    shape = answer_shape(sum(count_tokens(turn.content) for turn in new))
    answer = await chat.ask(shape, instructions({turn.role for turn in sources}), data)
    outcomes = [weigh(fact, transcript, subjects) for fact in answer.facts]
    for outcome in outcomes:
        if isinstance(outcome, Rejection):
            metrics.CANDIDATES_REJECTED.labels(outcome.value).inc()
    # A fact with a wrong citation may be true, so it is asked for again unless nothing was said.
    if Rejection.UNKNOWN_SOURCE in outcomes and not all(is_small_talk(turn.content) for turn in sources):
        raise BadAnswer("cites a message that was not offered")
    return [outcome for outcome in outcomes if isinstance(outcome, Candidate)]


def _as_offered(turn: Turn, subjects: Subjects) -> list[Turn]:
    """A long message in parts. Of a very long one, such as a pasted log, only the two ends are read."""
    if not is_source(turn, subjects):
        return [_shortened(turn)]
    parts = list(_parts(turn.content))
    if len(parts) > _MOST_PARTS:
        parts = parts[: _MOST_PARTS // 2] + parts[-_MOST_PARTS // 2 :]
    return [replace(turn, content=part) for part in parts]


def _parts(text: str) -> Iterator[str]:
    start = size = 0
    for span in passage_spans(text):
        tokens = count_tokens(text[span.start : span.end])
        if size and size + tokens > PROMPT_TOKENS:
            yield text[start : span.start].strip()
            start, size = span.start, 0
        size += tokens
    yield text[start:].strip()


def _windows(turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    window: list[Turn] = []
    size = 0
    for turn in turns:
        tokens = count_tokens(turn.content)
        if window and size + tokens > PROMPT_TOKENS:
            yield window
            window, size = [], 0
        window.append(turn)
        size += tokens
    yield window


def _shortened(turn: Turn) -> Turn:
    """Keeps both ends: the question that the next message answers tends to come last."""
    if count_tokens(turn.content) <= _CONTEXT_TOKENS:
        return turn
    half = _CONTEXT_TOKENS // 2
    ending = turn.content[-4 * half :]
    while count_tokens(ending) > half:
        ending = ending[len(ending) // 4 :]
    return replace(turn, content=f"{truncate_tokens(turn.content, half)} {ending}")
