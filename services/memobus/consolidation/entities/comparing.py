"""Rules for comparing two statements about people: who may change what, and how each person is named."""

import re
from collections.abc import Sequence
from dataclasses import replace

from memobus.consolidation.entities.mentions import Mention, mentions_in
from memobus.consolidation.entities.resolution import Link
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Effect

_FIRST_PERSON = {"i'm": "{} is", "im": "{} is", "i am": "{} is", "i've": "{} has", "i have": "{} has"}
_FIRST_PERSON |= {"i": "{}", "my": "{}'s"}
# Without the ASCII flag, the Turkish dotless i would match "i" too, and is no key of `_FIRST_PERSON`.
_OF_SELF = re.compile(r"\b(?a:i['’]?m|i am|i['’]ve|i have|i|my)\b(?!['’])", re.IGNORECASE)
_OPENS_ON_I = re.compile(r"im?\b", re.IGNORECASE)
_WITH_ME = re.compile(r"\b(?:i|me|my|we|us|our|user)\b", re.IGNORECASE)
_SOMEBODY = re.compile(r"\b(?:he|him|his|she|her|they|them|we|our)\b", re.IGNORECASE)


def members_of(links: Sequence[Link]) -> set[str]:
    """Returns the members of the group whom a statement is about, which may include its speaker."""
    return {link.entity.speaker_id for link in links if link.mention.is_topic and link.entity.speaker_id}


def may_affect(
    later: StoredCandidate, earlier: StoredCandidate, earlier_is_about: set[str], effect: Effect
) -> bool:
    """Whether one speaker's statement may have this effect on another speaker's.

    Only a member can end what they said about themselves, or have something about themselves forgotten.
    """
    if later.is_forget_request:
        return later.subject in earlier_is_about
    # Two speakers' statements are never merged, or either could have the other's forgotten.
    return effect != "same" and earlier.subject not in earlier_is_about


def are_of_two_people(earlier: str, later: str) -> bool:
    """True of "Dan moved to York" and "I work in London", which the pair model may take for one person."""
    if not _OPENS_ON_I.match(later) or _SOMEBODY.search(later) or _WITH_ME.search(earlier):
        return False
    topic = next((each for each in mentions_in(earlier) if each.is_sure and each.is_topic), None)
    return topic is not None and all(
        each.name != topic.name and not each.relation for each in mentions_in(later)
    )


def with_same_names(
    other: StoredCandidate, others: Sequence[Link], new: StoredCandidate, news: Sequence[Link]
) -> StoredCandidate:
    """Rewords `other` to name its topic as `new` does, since a judge cannot know that Dan is the brother."""
    by_entity = {link.entity.id: link.mention for link in news}
    for entity, own in others:
        if not own.is_topic or (wanted := by_entity.get(entity.id)) is None:
            continue
        speaker = entity.speaker_id if other.subject != new.subject else None
        if speaker and speaker == other.subject and not own.name:
            return replace(other, text=_in_the_third_person(other.text, wanted.name or f"<@{speaker}>"))
        is_speaking = speaker and speaker == new.subject and not wanted.name
        said = other.text[own.start : own.end]
        if said and (words := "The user" if is_speaking else _in_other_words(said, own, wanted)):
            return replace(other, text=other.text[: own.start] + words + other.text[own.end :])
    return other


def _in_other_words(said: str, own: Mention, wanted: Mention) -> str | None:
    if own.relation:
        return f"{said} {wanted.name}" if wanted.name and not (own.name or wanted.relation) else None
    return f"My {wanted.relation} {wanted.name or ''}".strip() if wanted.relation else wanted.name


def _in_the_third_person(text: str, name: str) -> str:
    return _OF_SELF.sub(
        lambda found: _FIRST_PERSON[found[0].lower().replace("’", "'")].format(name), text, count=1
    )
