"""What stands in front of each quotation: who said it, when, and how far to trust it."""

from datetime import datetime

from memobus.contracts.messages import MessageRole, Speaker
from memobus.contracts.search import Result
from memobus.redaction.outdated import note
from memobus.store.spaces import Space

_LONGEST_NAME = 40


def voice_of_role(role: MessageRole) -> str:
    return f"role {role}"


class Labels:
    """For one block. Two people of one name are told apart by the id of whoever comes second."""

    def __init__(self, space: Space, asker: str | None) -> None:
        self._space = space
        self._zone = space.settings.zone
        self._asker = asker
        self._first_with_name: dict[str, str | None] = {}

    def voice(self, result: Result, role: MessageRole | None = None) -> str:
        """Equal for all that one person, or the assistant, said."""
        if role and role != "user":
            return voice_of_role(role)
        speaker = result.speaker or Speaker()
        if speaker.id in (None, self._space.user_id):
            return "" if self._space.user_id else f"name {speaker.name or ''}"
        return f"id {speaker.id}"

    def of_message(self, result: Result, role: MessageRole | None) -> str:
        if role in (None, "user"):
            return self._person(result.speaker) or "User"
        name = result.speaker and result.speaker.name
        return f"{name[:_LONGEST_NAME]} ({role})" if name else str(role).capitalize()

    def of_memory(self, result: Result, *, dated: bool = True) -> str:
        """No one said what was written directly, so it has a name only if it is about someone else."""
        was_said = bool(result.sources)
        is_faded = (result.confidence or 0) < self._space.settings.stale_confidence
        notes = [
            self._person(result.speaker) or ("User" if was_said and self._space.user_id else ""),
            self.day(result.at) if dated and (was_said or result.kind in ("event", "context")) else "",
            "unconfirmed" if result.status == "stale" or is_faded else "",
        ]
        return ", ".join(filter(None, notes))

    def outdated(self, since: datetime | None) -> str:
        return f" ({note(since, self._zone)})" if since else ""

    def day(self, moment: datetime) -> str:
        return moment.astimezone(self._zone).date().isoformat()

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
