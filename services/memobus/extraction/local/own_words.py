"""Finds the part of a message that is its sender speaking for themselves."""

import re
from collections.abc import Iterator
from itertools import pairwise

from memobus.text.sentences import split_sentences

_CODE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
# A quoted line, or a platform's own note such as "[file: plan.pdf]".
_NOT_THEIRS = re.compile(r"^[ \t]*>.*$|\[\w[\w ]{0,30}: [^\[\]]{0,2000}\]", re.MULTILINE)
_QUOTED_PASSAGE = re.compile(r"""(?<!\w)(?:"(?=\w)[^"]{1,2000}"|“[^“”]{1,2000}”)""")
_SPEECH = re.compile(r"\b(?:I|[Mm]y|[Ww]e)\b")
_REPORTING = re.compile(
    r"(?:\b(?:said|says?|wrote|writes|told \w+|asked|goes|reads|translate|phrase),?|:|^)\s*$", re.I
)
# Marks where speech was taken out, so that "My friend said" goes with it.
_CUT = "\0"
_MARKUP = re.compile(r"^(?:[-*•#]+|\d{1,2}[.)]) +|\*\*|__")
# What follows such a sentence is somebody else's text, or make-believe.
_HANDS_OVER = re.compile(
    r"(?:(?:please|ok|okay|now|can you|could you),? )*"
    r"(?:(?:translate|proofread|rewrite|rephrase|summari[sz]e|correct|edit|improve|shorten|reply to)\b[^:]*:"
    r"|(?:pretend|imagine|suppose|hypothetically|role-?play|let['’]?s (?:say|pretend|imagine|role-?play))\b"
    r"(?! how| the))"
    r"|in (?:my|this|the|our) (?:novel|story|game|dream|campaign|scenario|role-?play),? (?:I|we)\b"
    r"|(?:last night,? )?I (?:had a (?:\w+ )?dream(?:\W*$| that| where| last night)"
    r"|dream(?:t|ed) (?:that )?I\b)"
    r"|[^:]*\b(?:wrote|writes|said|says|sent(?: me)?(?: this| the following)?(?: \w+)?"
    r"|(?:e-?mail|letter|message|text|review) (?:from|I got|I received)[^:]*):",
    re.IGNORECASE,
)
_JOKING = r"(?:(?:just|only) (?:kidding|joking)|jk)\b"
_TAKEN_BACK = re.compile(rf"\b{_JOKING}(?: lol| haha)?\W*$", re.IGNORECASE)
_TAKES_BACK = re.compile(rf"(?:(?:lol|haha|nah|no),? )*{_JOKING}", re.IGNORECASE)


def own_sentences(content: str) -> Iterator[str]:
    """The message's sentences, without code, quotations, pasted text, jokes or role-play."""
    text = _NOT_THEIRS.sub("", _CODE.sub("\n", content))
    sentences = split_sentences(_QUOTED_PASSAGE.sub(_unless_speech, text))
    for sentence, following in pairwise([*sentences, ""]):
        if _HANDS_OVER.match(sentence):
            return
        if not (_CUT in sentence or _TAKEN_BACK.search(sentence) or _TAKES_BACK.match(following)):
            yield " ".join(_MARKUP.sub("", sentence).split())


def _unless_speech(quoted: re.Match[str]) -> str:
    """Keep a quoted title, and drop reported speech, whose "I" is someone else."""
    before = quoted.string[max(0, quoted.start() - 20) : quoted.start()]
    is_speech = _SPEECH.search(quoted[0]) and (
        _REPORTING.search(before) or len(split_sentences(quoted[0])) > 1
    )
    return f"{_CUT}\n" if is_speech else quoted[0]
