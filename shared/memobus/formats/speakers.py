"""Tells a chat's speakers apart: the bots, the person whose space it goes to, and the others."""

from typing import Any, get_args

from memobus.contracts.messages import MessageRole
from memobus.formats.items import Space, Unreadable
from memobus.formats.options import ImportOptions

_NAMED_IN_ERRORS = 5


class Speakers:
    """Like `TimeReader`, it learns from the first pass, and its answers are provisional until `settle`.

    Whatever is said without a speaker's id counts as said by the space's owner, so everyone gets an id.
    """

    def __init__(self, options: ImportOptions) -> None:
        self._options = options
        self._user_id = options.space.id if options.space and options.space.kind == "user" else None
        self._me = (options.me or self._user_id or "").strip().casefold()
        self._roles = {name.strip().casefold(): role for name, role in options.roles.items()}
        self._used_roles: set[str] = set()
        # Speakers who may be the user, and those who are not. Both map an id to a name.
        self._matches: dict[str, str] = {}
        self._others: dict[str, str] = {}
        self._has_bot = False
        self._needs_me = False
        for role in set(self._roles.values()).difference(get_args(MessageRole)):
            raise Unreadable(
                f"--role ...={role}: the roles are {', '.join(get_args(MessageRole))}.", field="roles"
            )
        if options.me and not self._user_id:
            raise Unreadable("--me says which speaker the user is, so it needs --user ID.", field="me")

    def chosen_role(self, *names: str | None) -> str | None:
        """Return the role that `--role` gives to a speaker, or to a file's own word for a role."""
        for name in (name.casefold() for name in names if name and name.casefold() in self._roles):
            self._used_roles.add(name)
            return self._roles[name]
        return None

    def identify(
        self, speaker_id: str, name: str, *, is_bot: bool = False, is_me: bool | None = None
    ) -> dict[str, Any]:
        """Return a message's `role` and `speaker`. Pass `is_me` if the file says who exported it."""
        role = self.chosen_role(speaker_id, name) or ("assistant" if is_bot else "user")
        self._has_bot |= role == "assistant"
        if role == "user" and self._user_id:
            self._needs_me |= not speaker_id
            is_named = self._me in (speaker_id.casefold(), name.casefold())
            is_told = is_me is not None and not self._options.me
            if is_me if is_told else is_named:
                self._matches[speaker_id or name] = name
                speaker_id = self._user_id
            elif not is_told:
                self._others[speaker_id or name] = name
        return {"role": role, "speaker": {"id": speaker_id or name or None, "name": name or None}}

    def chat_owner(self, chat_id: str, *, is_group: bool) -> Space | None:
        """A group chat goes to its own group unless a space was chosen. A private chat names no owner."""
        is_own_space = self._options.only or (is_group and self._options.space is None)
        return Space("group", chat_id) if chat_id and is_own_space else None

    def settle(self) -> list[str]:
        """Decide who the user is, and return warnings.

        Raises `Unreadable` if a guess could misattribute words.
        """
        unused = [
            f"--role {name}=... matches no speaker or role." for name in self._roles.keys() - self._used_roles
        ]
        if len(self._matches) > 1:
            raise Unreadable(
                f"Several speakers could be {self._user_id}: {_listing(self._matches)}. Choose with --me ID.",
                field="me",
            )
        is_alone_with_bot = len(self._others) == 1 and self._has_bot and not self._options.me
        if found := self._matches or (self._others if is_alone_with_bot else None):
            self._me = next(iter(found)).casefold()
        if found or not self._others:
            return unused
        doubt = f"Which speaker is {self._user_id}? The file has {_listing(self._others)}."
        if self._options.me or (self._needs_me and len(self._others) > 1):
            raise Unreadable(f"{doubt} Name one with --me NAME, or import it with --group ID.", field="me")
        return [*unused, f"{doubt} Without --me NAME, each is remembered as someone else."]


def _listing(speakers: dict[str, str]) -> str:
    names = [name if name == key else f"{name} ({key})" for key, name in speakers.items()]
    return ", ".join(names[:_NAMED_IN_ERRORS]) + (", ..." if len(names) > _NAMED_IN_ERRORS else "")
