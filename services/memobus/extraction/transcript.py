"""A stretch of conversation as a model is shown it: numbered, and with no caller's id in it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from memobus.extraction.turns import Turn
from memobus.text.dates import find_dates

_ALIAS = re.compile(r"\bp\d+\b", re.IGNORECASE | re.ASCII)
_MENTION = re.compile(r"<@!?([^\s<>|]{1,256})")
_MAX_DATES = 5


class Transcript:
    def __init__(
        self,
        *,
        earlier: Sequence[Turn] = (),
        new: Sequence[Turn],
        members: Mapping[str, str | None] | None = None,
    ) -> None:
        """`members` are the names, by id, of more people who may be spoken of."""
        self.turns = dict(enumerate([*earlier, *new], start=1))
        self.first_new = len(earlier) + 1
        spoken = [turn for turn in self.turns.values() if turn.role == "user"]
        names: dict[str | None, str | None] = dict.fromkeys(map(_person, spoken))
        names |= (members or {}).items()
        names |= {_person(turn): turn.speaker_name for turn in spoken if turn.speaker_name}
        self._aliases = {person: f"p{number}" for number, person in enumerate(names, start=1)}
        self.names = {self._aliases[person]: name for person, name in names.items()}
        ids = {*(members or ()), *(turn.speaker_id for turn in spoken)}
        self.ids = {alias: person for person, alias in self._aliases.items() if person and person in ids}
        self._numbers = {turn.external_id: number for number, turn in self.turns.items() if turn.external_id}

    def speaker(self, turn: Turn) -> str:
        """Returns the speaker's alias. It goes by their id, so that two people called Sam stay apart."""
        return self._aliases[_person(turn)] if turn.role == "user" else turn.role

    def alias_of(self, speaker_id: str | None) -> str | None:
        return self._aliases.get(speaker_id) if speaker_id else None

    def replied_to(self, turn: Turn) -> int | None:
        return self._numbers.get(turn.reply_to or "")

    def without_aliases(self, text: str) -> str:
        """Puts a name where the model wrote "p1", unless that is a word of the conversation itself."""
        names = {alias: name or "User" for alias, name in self.names.items()}
        for spoken in (word for turn in self.turns.values() for word in _ALIAS.findall(turn.content)):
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
            "reply_to": self.replied_to(turn),
            "text": turn.content,
            "mentions": {each: alias for each in mentioned_in(turn) if (alias := self.alias_of(each))},
            "dates": _resolved_dates(turn),
        }
        return {key: value for key, value in message.items() if value}


def mentioned_in(turn: Turn) -> list[str]:
    """The ids in a platform's mentions, such as `<@U024BE7LH>`."""
    return _MENTION.findall(turn.content)


def _person(turn: Turn) -> str | None:
    return turn.speaker_id or turn.speaker_name


def _resolved_dates(turn: Turn) -> dict[str, str]:
    """Models are poor at calendar arithmetic, so it is done for them."""
    relative = [mention for mention in find_dates(turn.content, turn.sent_at) if mention.relative]
    return {turn.content[each.start : each.end]: each.period.label for each in relative[:_MAX_DATES]}
