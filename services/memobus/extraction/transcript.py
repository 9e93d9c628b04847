"""A stretch of conversation as a model is shown it: numbered, and with no caller's id in it."""

import re
from collections.abc import Sequence
from typing import Any

from memobus.extraction.turns import Turn
from memobus.text.dates import find_dates

_ALIAS = re.compile(r"\bp\d+\b", re.IGNORECASE | re.ASCII)
_MOST_DATES = 5


class Transcript:
    def __init__(self, *, earlier: Sequence[Turn] = (), new: Sequence[Turn]) -> None:
        self.turns = dict(enumerate([*earlier, *new], start=1))
        self.first_new = len(earlier) + 1
        people = dict.fromkeys(_person(turn) for turn in self.turns.values() if turn.role == "user")
        self._aliases = {person: f"p{number}" for number, person in enumerate(people, start=1)}

    def speaker(self, turn: Turn) -> str:
        """Follows the speaker's id, so that two people called Sam stay apart."""
        return self._aliases[_person(turn)] if turn.role == "user" else turn.role

    def without_aliases(self, text: str) -> str:
        """Puts a name where the model wrote "p1", unless that is a word of the conversation itself."""
        turns = self.turns.values()
        names = {self.speaker(turn): turn.speaker_name or "User" for turn in turns}
        for spoken in (word for turn in turns for word in _ALIAS.findall(turn.content)):
            names.pop(spoken.lower(), None)
        return _ALIAS.sub(lambda word: names.get(word[0].lower(), word[0]), text)

    def earlier_messages(self) -> list[dict[str, Any]]:
        return [self._message(number) for number in self.turns if number < self.first_new]

    def new_messages(self) -> list[dict[str, Any]]:
        return [self._message(number) for number in self.turns if number >= self.first_new]

    def _message(self, number: int) -> dict[str, Any]:
        turn = self.turns[number]
        message = {
            "id": number,
            "role": turn.role,
            "speaker": self.speaker(turn),
            "name": turn.speaker_name,
            "sent": f"{turn.sent_at.date()} {turn.sent_at:%a}",
            "text": turn.content,
            "dates": _resolved_dates(turn),
        }
        return {key: value for key, value in message.items() if value}


def _person(turn: Turn) -> str | None:
    return turn.speaker_id or turn.speaker_name


def _resolved_dates(turn: Turn) -> dict[str, str]:
    """Models are poor at calendar arithmetic, so it is done for them."""
    relative = [mention for mention in find_dates(turn.content, turn.sent_at) if mention.relative]
    return {turn.content[each.start : each.end]: each.period.label for each in relative[:_MOST_DATES]}
