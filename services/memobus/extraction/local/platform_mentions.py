"""Lets a platform's mention of a member be read like a name: "<@U123> is our treasurer"."""

import re
from collections.abc import Callable

from memobus.text import vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS
from memobus.text.names import PLATFORM_MENTION

_MENTION = re.compile(rf"(?:{PLATFORM_MENTION.pattern}|(?<![\w.])@\w[\w.-]{{0,60}}\b)")
_NEXT_WORDS = re.compile(r"(['’]s| [a-z'’]{1,30})\b(?: (\w{1,30}))?")
_AUXILIARIES = vocabulary.words("'s is isn't was has hasn't doesn't can't won't will and")
_NOT_VERBS = (
    STOP_WORDS | vocabulary.INTERJECTIONS | vocabulary.ASKING | vocabulary.words("always its lets need")
)
_ASKED_OF = vocabulary.words("it this that there you i")
_STAND_INS = ("Zorvan", "Quilna", "Yevrin", "Xandel", "Wolmar", "Vestrid")


def with_stand_ins(content: str) -> tuple[str, Callable[[str], str]]:
    """Replaces each mention that is spoken of with a made-up name, and returns a function to undo that.

    A mention that only addresses somebody stays, and `layout.py` removes it.
    """
    names: dict[str, str] = {}
    free = [name for name in _STAND_INS if name not in content] if "@" in content else []

    def stand_in(mention: re.Match[str]) -> str:
        if mention[0] not in names and free and _is_spoken_of(mention):
            names[mention[0]] = free.pop()
        return names.get(mention[0], mention[0])

    def restore(text: str) -> str:
        for mention, name in names.items():
            text = text.replace(name, mention)
        return text

    return _MENTION.sub(stand_in, content) if free else content, restore


def _is_spoken_of(mention: re.Match[str]) -> bool:
    """It is the subject of a verb, or follows "is" or "with". "<@BOT> is it raining" is neither."""
    before = mention.string[max(0, mention.start() - 8) : mention.start()].split()[-1:]
    if before and before[0] in ("is", "was", "with", "and", "married", "dating"):
        return True
    if not (following := _NEXT_WORDS.match(mention.string, mention.end())):
        return False
    word = following[1].strip().replace("’", "'")
    if word in _AUXILIARIES:
        return word == "and" or (following[2] or "").lower() not in _ASKED_OF
    return word not in _NOT_VERBS and (word in PAST_FORMS or word.endswith(("s", "ed")))
