"""What stands in front of each quotation: who said it, when, and how far to trust it."""

from datetime import date, datetime
from functools import lru_cache

from memobus.contracts.messages import MessageRole, Speaker
from memobus.contracts.search import Result
from memobus.query.context.block import weekday
from memobus.redaction.outdated import note
from memobus.store.spaces import Space
from memobus.text.periods import Period

_LONGEST_NAME = 40
_UNKNOWN = Speaker()


def author_of_role(role: MessageRole) -> str:
    return f"role {role}"


class Labels:
    """The labels of one block. If two people share a name, the second one's label also has their id."""

    def __init__(self, space: Space, asker: str | None) -> None:
        self._space = space
        self._zone = space.settings.zone
        self._asker = asker
        self._first_with_name: dict[str, str | None] = {}

    def author(self, result: Result) -> str:
        """A key that is the same for all that one person, or the assistant, said in one space."""
        group, speaker = self.group(result), result.speaker or _UNKNOWN
        if result.role and result.role != "user":
            return author_of_role(result.role) + group
        if self._is_owners(result):
            return group
        return f"id {speaker.id} {group}" if speaker.id else f"name {speaker.name or ''} {group}"

    def group(self, result: Result) -> str:
        """Empty for the request's own space."""
        return "" if result.group_id in (None, self._space.group_id) else f"in group {result.group_id}"

    def of_message(self, result: Result) -> str:
        if result.role in (None, "user"):
            who = self._person(result.speaker) or self._unnamed(result)
        elif name := result.speaker and result.speaker.name:
            who = f"{name[:_LONGEST_NAME]} ({result.role})"
        else:
            who = str(result.role).capitalize()
        return _joined(who, self.group(result))

    def of_memory(self, result: Result, *, dated: bool = True) -> str:
        """No one said a memory that was written directly, so it has a name only if it is about another."""
        was_said, days = bool(result.sources), self.days(result)
        is_faded = (result.confidence or 0) < self._space.settings.stale_confidence
        is_dated = dated and (was_said or (result.kind in ("event", "context") and not days))
        day = self.day(result.at) if is_dated else ""
        return _joined(
            self._person(result.speaker) or ("User" if was_said and self._is_owners(result) else ""),
            self.group(result),
            f"said {day}" if day and days else day,
            days,
            "unconfirmed" if result.status == "stale" or is_faded else "",
        )

    def of_summary(self, result: Result) -> str:
        return _joined(self.day(result.at), self.group(result))

    def of_document(self, result: Result) -> str:
        heading = None if result.heading == result.document else result.heading
        return _joined(result.document, self.group(result), heading)

    def days(self, memory: Result) -> str:
        """When a plan or an event happens."""
        first, last = memory.happens_from, memory.happens_to
        return _days(first, last) if first and last else ""

    def outdated(self, since: datetime | None) -> str:
        return f" ({note(since, self._zone)})" if since else ""

    def day(self, moment: datetime) -> str:
        return moment.astimezone(self._zone).date().isoformat()

    def _is_owners(self, result: Result) -> bool:
        """Whether it is by the person whose space this is. In another group, only their id shows that."""
        speaker_id, owner = result.speaker and result.speaker.id, self._space.user_id
        return owner is not None and (speaker_id == owner or not (speaker_id or result.group_id))

    def _unnamed(self, result: Result) -> str:
        return "Someone" if self.group(result) and not self._is_owners(result) else "User"

    def _person(self, speaker: Speaker | None) -> str:
        if speaker is None or (speaker.name is None and speaker.id == self._space.user_id):
            return ""
        name = (speaker.name or speaker.id or "")[:_LONGEST_NAME]
        first = self._first_with_name.setdefault(name, speaker.id) if speaker.id else None
        notes = [
            speaker.id if speaker.id != first else None,
            "asking now" if speaker.id and speaker.id == self._asker else None,
        ]
        return f"{name} ({', '.join(filter(None, notes))})" if any(notes) else name


@lru_cache(maxsize=1_024)
def _days(first: date, last: date) -> str:
    if first == last:
        return f"on {weekday(first)} {first}"
    for whole in (Period.around(first, "month"), Period.around(first, "year")):
        if (whole.first, whole.last) == (first, last):
            return f"in {whole.label}"
    return f"between {first} and {last}"


def _joined(*notes: str | None) -> str:
    return ", ".join(filter(None, notes))
