"""What a message or a summary says that no longer holds. It is cut or marked as it goes out."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from memobus.redaction.cutting import cut
from memobus.text.passages import Span
from memobus.text.sentences import sentence_spans

_SHORTEST_SENTENCE = 12
_MAX_IN_A_SUMMARY = 100
_WORDS = "CASE WHEN part = 0 THEN substr(said.content, start + 1, stop - start) ELSE '' END"


class Outdated(NamedTuple):
    text: str
    """The outdated words. Empty if they could not be located in the message, or it has expired."""
    since: datetime


def outdated_in_message(space_id: str, message_id: str) -> str:
    """Returns SQL for an array of `Outdated`, for the message that these expressions name."""
    return f"""ARRAY(
    SELECT ({_WORDS}, since) FROM redactions r,
        LATERAL (SELECT content FROM messages WHERE (space_id, id) = (r.space_id, r.message_id) OFFSET 0) said
    WHERE (r.space_id, r.message_id, cause) = ({space_id}, {message_id}, 'outdated'))"""


def outdated_in_summary(summary: str) -> str:
    """Returns SQL for an array of `Outdated`, for the messages that the summary with this alias covers."""
    return f"""ARRAY(
    SELECT ({_WORDS}, since) FROM redactions r,
        LATERAL (SELECT * FROM messages WHERE (space_id, id) = (r.space_id, r.message_id) OFFSET 0) said
    WHERE (r.thread_id, r.space_id, cause) = ({summary}.thread_id, {summary}.space_id, 'outdated')
      AND said.sent_at <= {summary}.covers_to AND said.agent_id IS NOT DISTINCT FROM {summary}.agent_id
    ORDER BY r.message_id DESC LIMIT {_MAX_IN_A_SUMMARY})"""


def outdated_by(rows: Iterable[tuple[str, datetime]], as_of: datetime | None = None) -> list[Outdated]:
    return [Outdated(*row) for row in rows if as_of is None or row[1] <= as_of]


def within(text: str, outdated: Iterable[Outdated]) -> list[Outdated]:
    """Returns those of a message's outdated parts that concern this passage of it."""
    return [old for old in outdated if not old.text or any(_places(text, old))]


def earliest(outdated: Iterable[Outdated]) -> datetime | None:
    return min((old.since for old in outdated), default=None)


def without_outdated(text: str, outdated: Sequence[Outdated]) -> tuple[str, datetime | None]:
    """Cuts outdated words. If some were not found, and may be there reworded, also returns their date."""
    places = {old: list(_places(text, old)) for old in outdated}
    found = {old.since for old, spans in places.items() if spans}
    unfound = (old for old in outdated if old.since not in found or not old.text)
    return cut(text, (span for spans in places.values() for span in spans), "…"), earliest(unfound)


def note(since: datetime, zone: tzinfo) -> str:
    return f"outdated, at least in part, since {since.astimezone(zone).date()}"


def marked(text: str, outdated: Iterable[Outdated], zone: tzinfo) -> str:
    since = earliest(outdated)
    return f"{text} [{note(since, zone)}]" if since and text else text


def _places(text: str, old: Outdated) -> Iterator[Span]:
    """A summary puts a name before a sentence and may shorten it, and a passage may end within one."""
    for start, end in sentence_spans(text) if old.text else ():
        if (at := text.find(old.text, start, end)) >= 0:
            is_named = text[start:at].endswith(": ") and at + len(old.text) == end
            yield Span(start if is_named else at, at + len(old.text))
            continue
        said = text[start:end].split(": ", 1)[-1].rstrip(".!…")
        if len(said) >= _SHORTEST_SENTENCE and said.lower() in old.text.lower():
            yield Span(start, end)
