"""Makes a candidate of a fact that the LLM wrote, keeping only the fields that make sense."""

import re
from datetime import date, datetime

from memobus.contracts.memories import Kind
from memobus.extraction.llm.answer import Fact
from memobus.extraction.llm.background import Background
from memobus.extraction.transcript import Transcript
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate, NamedEntity
from memobus.memories.description import REQUESTED_IMPORTANCE, keywords_of
from memobus.memories.statements import REQUEST_TO_REMEMBER
from memobus.memories.timing import end_of
from memobus.text.sentences import split_sentences
from memobus.text.terms import fold, terms

_MAX_KEYWORDS = 8
_MAX_ENTITIES = 10
_LONGEST_LABEL = 48


def as_candidate(
    fact: Fact,
    number: int,
    transcript: Transcript,
    background: Background,
    *,
    quote: str | None,
    is_forget_request: bool,
) -> Candidate:
    """`number` is that of the last message in the transcript in which the speaker says the fact."""
    turn = transcript.turns[number]
    cited = [transcript.turns[source] for source in sorted(fact.sources) if source <= number]
    subject = turn.speaker_id if turn.role == "user" else background.subject_of(turn.role)
    text = " ".join(transcript.without_aliases(fact.sentence).split())
    keywords = tuple(word[:_LONGEST_LABEL] for word in fact.keywords[:_MAX_KEYWORDS] if word.strip())
    about = transcript.ids.get(fact.about or "") if background.in_group else None
    first_day, last_day = _days(fact)
    return Candidate(
        text=text,
        quote=quote,
        kind=_kind(fact, turn),
        category=fact.category,
        permanence=fact.permanence,
        subject=subject,
        sources=tuple(dict.fromkeys(each.id for each in cited)),
        said_at=turn.sent_at,
        predicate=re.sub(r"\W+", "_", (fact.predicate or "").lower()).strip("_")[:_LONGEST_LABEL] or None,
        keywords=keywords or keywords_of(text),
        importance=REQUESTED_IMPORTANCE if _was_asked_for(fact, turn) else fact.importance,
        confidence=1 if is_forget_request else fact.confidence,
        intent="forget" if is_forget_request else "remember",
        about=None if about == subject else about,
        entities=() if is_forget_request else _entities(fact, text, turn),
        happens_from=first_day,
        happens_to=last_day,
        expires_at=None if is_forget_request else _expiry(fact, turn),
        takes_effect=None if is_forget_request else _announced_day(fact, first_day, turn),
    )


def _kind(fact: Fact, turn: Turn) -> Kind:
    """Only an episode yields a rule, and an assistant gives itself no instructions."""
    if turn.role == "episode" or fact.kind not in ("rule", "instruction"):
        return fact.kind
    return "instruction" if turn.role == "user" else "fact"


def _entities(fact: Fact, text: str, turn: Turn) -> tuple[NamedEntity, ...] | None:
    """Drops a name that is not in the sentence, or it would remain after its own memory was forgotten."""
    if "entities" not in fact.model_fields_set:
        return None
    found = []
    for each in fact.entities[:_MAX_ENTITIES]:
        name, relation = (
            " ".join((label or "").split())[:_LONGEST_LABEL] for label in (each.name, each.relation)
        )
        name = name if fold(name) in fold(text) else ""
        if relation or name not in ("", turn.speaker_name):
            found.append(NamedEntity(name=name or None, relation=relation or None))
    return tuple(dict.fromkeys(found))


def _days(fact: Fact) -> tuple[date | None, date | None]:
    """Drops days that are in the wrong order, since a wrong date is worse than none."""
    first, last = fact.happens_from or fact.happens_to, fact.happens_to or fact.happens_from
    return (first, last) if first and last and first <= last else (None, None)


def _announced_day(fact: Fact, first_day: date | None, turn: Turn) -> date | None:
    """A move ends the old address on its day. A new date for an appointment ends the old one at once."""
    is_an_occasion = fact.kind == "event" or fact.expires_at is not None
    return first_day if first_day and first_day > turn.sent_at.date() and not is_an_occasion else None


def _expiry(fact: Fact, turn: Turn) -> datetime | None:
    """Returns the end of the last day in the sender's zone. A fact that lasts for years never expires."""
    day = fact.expires_at
    if day is None or day < turn.sent_at.date() or fact.permanence in ("permanent", "stable"):
        return None
    return end_of(day, turn.sent_at.tzinfo)


def _was_asked_for(fact: Fact, turn: Turn) -> bool:
    requests = (text for text in split_sentences(turn.content) if REQUEST_TO_REMEMBER.match(text))
    return not set(terms(" ".join(requests))).isdisjoint(terms(fact.sentence))
