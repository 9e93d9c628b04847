"""Reads a statement as a row of letters, one for each word's class, so that few patterns cover many wordings.

N a name            c a capitalised common word, as at the start     u an uncommon word in lower case
R a relation        P several of them, as "cats"                     O an occupation
M my, our           A a, another, two          H he, her, they       S 's         I is, are, was
C called, named     n name          F from          V a verb that wants a person for its subject
W with, met         h have, got     & and           i I, we          x a small word      w any other word
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from memobus.text import relations, vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS
from memobus.text.names import PLATFORM_MENTION, TITLES, name_words
from memobus.text.terms import fold

_LETTERS = r"[^\W\d_]{1,40}"
_TOKEN = re.compile(
    rf"{PLATFORM_MENTION.pattern}|(?<![\w.])@\w[\w.-]{{0,60}}\b|(?i:\b(?:{'|'.join(TITLES)})\.)|['’]s\b"
    rf"|{_LETTERS}(?:(?:-|['’](?![sS]\b)){_LETTERS}){{0,3}}\b|\w+|[,.;:!?()&–—]| - "
)
_PERSONAL_VERBS = vocabulary.words("""
    adopted adores asked bought broke came cooks died drinks drives eats enjoys graduated hates joined knows
    lent likes lived lives loved loves married moved owes owns passed plays prefers proposed quit recommended
    retired said says sings smokes speaks studied studies teaches thinks told turned turns visits wants
    worked works
""")
_CLASSES = {
    word: letter
    for letter, words in {
        "x": STOP_WORDS | vocabulary.INTERJECTIONS | vocabulary.TIMES,
        "O": relations.ROLES,
        "P": relations.PLURALS,
        "V": _PERSONAL_VERBS,
        "M": ("my", "our"),
        "A": ("a", "an", "another", "one", *vocabulary.NUMBERS),
        "H": ("he", "she", "his", "her", "they", "their", "they're", "it", "its"),
        "S": ("'s",),
        "I": ("is", "are", "was"),
        "C": ("called", "named"),
        "n": ("name", "names"),
        "F": ("from",),
        "W": ("with", "met", "dating"),
        "h": ("have", "has", "got", "i've", "we've"),
        "&": ("and", "&"),
        "i": ("i", "i'm", "im", "i'd", "i'll", "we", "we're", "we'll", "me"),
        ",": ",:()–—-",
        ".": ".;!?",
    }.items()
    for word in words
}
_NO_NAMES = vocabulary.LANGUAGES | vocabulary.words("""
    american australian belgian brazilian british buddhist canadian catholic christmas easter egyptian
    filipino god hindu indian iranian irish jewish mexican muslim nigerian pakistani scottish swiss thai welsh
""")


@dataclass(frozen=True, slots=True)
class Token:
    shape: str
    text: str
    start: int
    end: int


def tokens_of(text: str, own_name: str | None = None) -> list[Token]:
    """The words of one name are one token. "The user's", or `own_name` with its 's, is read as "my"."""
    own = {("user",), name_words(own_name or "user")}
    tokens: list[Token] = []
    for token in _words(text):
        last = tokens[-1] if tokens else None
        if last and _continues_a_name(last, token, text):
            tokens[-1] = Token("N", text[last.start : token.end], last.start, token.end)
        elif last and token.shape == "S" and name_words(last.text) in own:
            start = tokens.pop(-2).start if tokens[-2:-1] and tokens[-2].text.lower() == "the" else last.start
            tokens[-1] = replace(last, shape="M", start=start, end=token.end)
        else:
            tokens.append(token)
    return tokens


def _words(text: str) -> Iterator[Token]:
    opens = True
    for match in _TOKEN.finditer(text):
        word = match[0].strip()
        shape = _shape(word, opens)
        yield Token(shape, word, match.start(), match.end())
        opens = shape == "." or word == ":"


def _shape(word: str, opens: bool) -> str:
    lower = fold(word)
    if word[0] in "<@":
        return "N"
    if relations.is_kin(lower):
        return "R"
    if lower in _CLASSES:
        return _CLASSES[lower]
    if not word[0].isalpha() or lower in _NO_NAMES or lower.endswith(("n't", "'ll", "'re", "'ve", "'d")):
        return "w"
    is_common = lower.rstrip(".") not in TITLES and all(map(_is_common, lower.split("-")))
    if word[0].isupper():
        return "c" if is_common and (opens or word.isupper()) else "N"
    return "w" if is_common else "u"


def _continues_a_name(last: Token, token: Token, text: str) -> bool:
    is_next = text[last.end : token.start] == " " and last.text.count(" ") < 3
    # As in the film "My Neighbor Totoro".
    is_in_a_title = (
        last.text in ("My", "Our") and token.text.istitle() and token.shape == "R" and last.start > 0
    )
    are_names = last.shape == token.shape == "N" and not {last.text[0], token.text[0]} & {"<", "@"}
    return is_next and (are_names or is_in_a_title)


def _is_common(word: str) -> bool:
    return word in _common_words() or word in PAST_FORMS or (len(word) > 5 and word.endswith("ing"))


@cache
def _common_words() -> frozenset[str]:
    """The list that the local extractor was trained with, which holds almost no names."""
    return frozenset(files(__package__).joinpath("common_words.txt").read_text(encoding="utf-8").split())
