"""What is worked out about a passage once, when it is stored, so that no search has to."""

from datetime import date, datetime
from typing import NamedTuple

from memobus.contracts.settings import SpaceSettings
from memobus.store.messages import DOCUMENT_ROLE, StoredMessage
from memobus.text.dates import guess_dates
from memobus.text.passages import GAP, split_passages
from memobus.text.small_talk import is_small_talk
from memobus.text.terms import search_terms, speaker_terms
from memobus.text.traits import traits


class NewPassage(NamedTuple):
    message_id: int
    thread_id: int
    sent_at: datetime
    arrival: int
    position: int
    small_talk: bool
    first_person: int
    names: int
    numbers: int
    first_day: date | None
    last_day: date | None
    terms: str
    text: str


def passages_of(message: StoredMessage, settings: SpaceSettings) -> list[NewPassage]:
    place = message.id, message.thread_id, message.sent_at, message.arrival
    speaker = message.speaker_name or message.speaker_id
    local_time = message.local_time(settings.zone)
    # A document's part is one passage already, and must keep its heading.
    split = (lambda part: [part]) if message.role == DOCUMENT_ROLE else split_passages
    texts = [text for whole in searchable_texts(message) for text in split(whole) if text != GAP]
    return [
        NewPassage(
            *place,
            position,
            is_small_talk(text),
            *_wording(text),
            *_days_named(text, local_time),
            passage_terms(text, speaker, settings.language),
            text,
        )
        for position, text in enumerate(texts)
    ]


def searchable_texts(message: StoredMessage) -> list[str]:
    """A passage is quoted as its sender's, so tool results beside a person's words are left out."""
    results = [result["content"] for result in message.tool_results] if message.role == "tool" else []
    images = [f"[image] {description}" for description in message.image_descriptions]
    return [message.content, *results, *images]


def passage_terms(text: str, speaker: str | None, language: str) -> str:
    return " ".join(speaker_terms(speaker or "", language) + search_terms(text, language))


def _wording(text: str) -> tuple[int, int, int]:
    counted = traits(text)
    return counted.first_person, counted.names, counted.numbers


def _days_named(text: str, sent_at: datetime) -> tuple[date | None, date | None]:
    """The first and last day of the shortest period that the text names."""
    periods = [mention.period for mention in guess_dates(text, sent_at)]
    if not periods:
        return None, None
    shortest = min(periods, key=lambda period: period.last - period.first)
    return shortest.first, shortest.last
