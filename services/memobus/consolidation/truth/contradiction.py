"""Whether a later statement certainly ends an earlier one. In doubt it does not."""

from memobus.consolidation.truth.claims import LIKES, Claim, Reading
from memobus.consolidation.truth.phrases import Thing
from memobus.memories.attributes import Attribute

NEW_VALUE = "A later statement gave this a new value."
SAID_TO_HAVE_ENDED = "A later statement said that this no longer holds."


def why_ended(earlier: Reading, later: Reading) -> str | None:
    """The reason, which never quotes either statement, or None if both can stand."""
    if any(_replaces(new, old) for new in later.attributes for old in earlier.attributes):
        return NEW_VALUE
    # Going off a town does not end "I live in Porto and I love it".
    is_more_than_taste = any(not each.name.startswith(("favorite", "my_")) for each in earlier.attributes)
    at_stake = (old for old in earlier.claims if not (old.relation == LIKES and is_more_than_taste))
    if any(_is_reversed(old, later.claims) for old in at_stake):
        return SAID_TO_HAVE_ENDED
    return None


def cues(reading: Reading) -> set[str]:
    """Labels under which to file a statement, so that those that may contradict it find it."""
    return _labels(reading, flipped=False)


def opposing_cues(reading: Reading) -> set[str]:
    """The cues of every statement that this one could end or be ended by."""
    return _labels(reading, flipped=True)


def _labels(reading: Reading, *, flipped: bool) -> set[str]:
    return {attribute.name for attribute in reading.attributes} | {
        f"{claim.relation} {claim.holds != flipped} {word}"
        for claim in reading.claims
        for word in claim.mentions.union(*(thing.core for thing in claim.things))
    }


def _replaces(new: Attribute, old: Attribute) -> bool:
    if new.name != old.name or not new.replaces or not old.value:
        return False
    if new.is_one_of_several or old.is_one_of_several:
        return False
    if not new.value:
        return True
    if not new.is_change and (not old.replaces or (new.is_wide and not old.is_wide)):
        return False
    # "New York" and "New York City" are one place.
    return not (new.value <= old.value or old.value <= new.value)


def _is_reversed(old: Claim, later: tuple[Claim, ...]) -> bool:
    opposed = [(thing, new.is_change) for new in later if _overrules(new, old) for thing in new.things]
    if not old.things:
        return any(_is_mentioned(new, old.mentions) for new, _ in opposed)
    # Giving up tea must not take "I love tea and hiking" with it.
    return all(
        any(_is_same(new, thing) or (is_change and _covers(new, thing, old)) for new, is_change in opposed)
        for thing in old.things
    )


def _overrules(new: Claim, old: Claim) -> bool:
    if new.relation != old.relation or new.holds == old.holds:
        return False
    if new.is_change or old.is_change:
        return True
    # A bare "not" may be an exception or a slip, but nobody both loves and hates a thing.
    return new.relation == LIKES and not (new.is_bare_denial or old.is_bare_denial)


def _is_same(new: Thing, old: Thing) -> bool:
    if new.is_name and old.is_name:
        return new.core <= old.core if len(new.core) > 1 else new.core == old.core
    return new.core == old.core and new.words <= old.words


def _covers(new: Thing, old: Thing, claim: Claim) -> bool:
    """Going off coffee ends a love of black coffee. Of names, only a possession's is cut short so safely."""
    may_be_cut_short = not old.is_name or claim.relation == "has"
    return may_be_cut_short and old.head in new.core and new.words <= old.words


def _is_mentioned(new: Thing, mentions: frozenset[str]) -> bool:
    return new.head in mentions if new.is_name else new.core <= mentions
