"""How names are compared, and how a platform mentions a member."""

import re

from memobus.text import vocabulary
from memobus.text.terms import fold

TITLES = vocabulary.words("dr mr mrs ms mx prof")
# As Slack and Discord write it: <@U123>, <@U123|kai> and <@!123>.
PLATFORM_MENTION = re.compile(r"<@!?(?P<id>[^<>|&\s][^<>|\s]{0,79})(?:\|[^<>\n]{0,80})?>")

_WORD = re.compile(r"[^\s.,()@_]+")
_LONGEST_KEY = 100


def name_words(name: str, *, titles: bool = False) -> tuple[str, ...]:
    words = tuple(_WORD.findall(fold(name))) or (name,)
    return words[1:] if not titles and len(words) > 1 and words[0] in TITLES else words


def name_key(name: str) -> str:
    """What a name is looked up by. "Sam" and "Sam Lee" have the same."""
    return name_words(name)[0][:_LONGEST_KEY]
