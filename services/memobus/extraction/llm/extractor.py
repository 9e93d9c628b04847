"""Has a chat model write candidates and say what they change, in prompts of bounded size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memobus import metrics
from memobus.extraction.llm.answer import Extraction
from memobus.extraction.llm.background import Background
from memobus.extraction.llm.evidence import Rejection, SupportedFact, check_evidence
from memobus.extraction.llm.prompt import instructions
from memobus.extraction.llm.verdicts import with_verdicts
from memobus.extraction.transcript import Transcript
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.models.answers import BadAnswer, CutOff
from memobus.models.chat import Chat
from memobus.text.passages import passage_spans
from memobus.text.sentences import sentence_spans
from memobus.text.small_talk import is_small_talk
from memobus.text.tokens import count_tokens, truncate_tokens

PROMPT_TOKENS = 2500
"""The most tokens of new messages in one call."""
CONTEXT_MESSAGES = 10
_CONTEXT_TOKENS = 80
_REPLY_TOKENS = 200
_MAX_PARTS = 8
_MAX_HALVINGS = 3


async def extract_with_model(
    chat: Chat, earlier: Sequence[Turn], new: Sequence[Turn], background: Background
) -> list[Candidate]:
    """Returns the candidates in `new`. `earlier` only shows what a "yes" or a "she" refers to."""
    windows = _windows([part for turn in new for part in _as_prompt_parts(turn, background)])
    return await _extract_each(chat, earlier, list(windows), background, _MAX_HALVINGS)


async def _extract_each(
    chat: Chat,
    earlier: Sequence[Turn],
    windows: Sequence[Sequence[Turn]],
    background: Background,
    halvings: int,
) -> list[Candidate]:
    """A window with more facts than one answer can hold is read again in halves."""
    context = [_shortened(turn, _CONTEXT_TOKENS) for turn in earlier]
    candidates: list[Candidate] = []
    for window in windows:
        try:
            candidates += await _extract_once(chat, _context_for(window, context), window, background)
        except CutOff:
            if not halvings or not (halves := _halves(window)):
                raise
            candidates += await _extract_each(chat, context, halves, background, halvings - 1)
        context += (_shortened(turn, _CONTEXT_TOKENS) for turn in window)
    return candidates


async def _extract_once(
    chat: Chat, earlier: Sequence[Turn], new: Sequence[Turn], background: Background
) -> list[Candidate]:
    if not (sources := [turn for turn in new if background.is_source(turn.role)]):
        return []
    transcript = Transcript(earlier=earlier, new=new, members=background.members)
    messages = {"earlier": transcript.earlier_messages(), "new": transcript.new_messages()}
    task = instructions({turn.role for turn in sources}, background)
    answer = await chat.ask(Extraction, task, background.shown_beside(transcript) | messages)
    outcomes = [check_evidence(fact, transcript, background) for fact in answer.facts]
    for outcome in outcomes:
        if isinstance(outcome, Rejection):
            metrics.CANDIDATES_REJECTED.labels(outcome.value).inc()
    # A fact with a wrong citation may be true, so it is asked for again unless nothing was said.
    if Rejection.UNKNOWN_SOURCE in outcomes and not all(is_small_talk(turn.content) for turn in sources):
        raise BadAnswer("cites a message that was not offered")
    supported = [outcome for outcome in outcomes if isinstance(outcome, SupportedFact)]
    names = [name for name in (*transcript.names.values(), *transcript.ids.values()) if name]
    return with_verdicts(supported, background, names, chat.model.name)


def _context_for(window: Sequence[Turn], earlier: Sequence[Turn]) -> list[Turn]:
    """Returns the last few earlier messages, and the older ones that the window replies to."""
    asked = {turn.reply_to for turn in window} - {None}
    older = {turn.id: turn for turn in earlier[:-CONTEXT_MESSAGES] if turn.external_id in asked}
    return [*list(older.values())[-CONTEXT_MESSAGES:], *earlier[-CONTEXT_MESSAGES:]]


def _halves(window: Sequence[Turn]) -> list[Sequence[Turn]]:
    """Splits a window between turns, or else between sentences. A single sentence gives no halves."""
    if len(window) > 1:
        return [window[: len(window) // 2], window[len(window) // 2 :]]
    [turn] = window
    starts = [start for start, _ in sentence_spans(turn.content)]
    if len(starts) < 2:
        return []
    middle = starts[len(starts) // 2]
    return [[replace(turn, content=part.strip())] for part in (turn.content[:middle], turn.content[middle:])]


def _as_prompt_parts(turn: Turn, background: Background) -> list[Turn]:
    """Splits a long message into parts. Of a very long one, such as a pasted log, only the ends are read."""
    if not background.is_source(turn.role):
        return [_shortened(turn, _REPLY_TOKENS)]
    parts = list(_parts(turn.content))
    if len(parts) > _MAX_PARTS:
        parts = parts[: _MAX_PARTS // 2] + parts[-_MAX_PARTS // 2 :]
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


def _shortened(turn: Turn, tokens: int) -> Turn:
    """Keeps both ends: the question that the next message answers tends to come last."""
    if count_tokens(turn.content) <= tokens:
        return turn
    half = tokens // 2
    ending = turn.content[-4 * half :]
    while count_tokens(ending) > half:
        ending = ending[len(ending) // 4 :]
    return replace(turn, content=f"{truncate_tokens(turn.content, half)} {ending}")
