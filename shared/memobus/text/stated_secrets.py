"""Finds a PIN, password or one-time code that an English sentence states: "my PIN is 4821".

Only a bounded stretch beside each label is read, so time is linear in the text.
"""

import re
from collections.abc import Iterator

from memobus.text.english import STOP_WORDS
from memobus.text.vocabulary import words

Span = tuple[int, int]

_REACH = 300
_LABEL = re.compile(
    r"\b(?:(?P<phrase>pass ?phrase|(?:seed|recovery) (?:phrase|words))"
    r"|(?P<password>pass ?words?|passwd|pwd?|(?:wi-?fi|wpa2?) (?:key|pass))"
    r"|(?P<pin>m?pins?(?: ?(?:number|code|no\b\.?))?|puk(?: code)?)"
    r"|pass ?codes?|cv[vc]2?(?: (?:number|code))?|t?otp(?: code)?|(?:recovery|backup) keys?"
    r"|(?:one[- ]time|verification|security|recovery|backup|2fa|mfa|two[- ](?:factor|step)|auth\w{0,10}"
    r"|log-?in|sign[- ]in|sms|unlock|reset) codes?"
    r"|code (?:\w{1,12} ){1,2}(?:texted|emailed)(?: me| us)?)\b",
    re.IGNORECASE,
)
# What may stand between a label and its value: "for my bank card is now", "to", "=", or only a space.
_QUALIFIER = (
    r"(?: \([^()\n]{1,40}\)|, [^,.\n]{1,40},| (?:for|to|on|of|at|from|in|i|we|they|he|she|you|that)"
    r"(?: [\w'’@-]{1,30}+(?:\.\w{1,12}+)?){1,7}?)??"
)
_IS = re.compile(
    rf"{_QUALIFIER}(?:(?:[,?]? (?:it['’]?s|it is|(?:which )?is|was|are|(?:will|should|must|might|used to) be)"
    r"|['’]s| (?:has been|got) (?:set|changed|reset) to)\b"
    r"(?: (?:now|still|just|actually|currently|simply|always|probably|(?:set|changed|reset) to)\b){0,2}+"
    r"(?: ?:)?|[*\"']{0,2} ?:\*{0,2})\s{0,3}+(?:[-*] )?",
    re.IGNORECASE,
)
_TO = re.compile(rf"{_QUALIFIER}(?: (?:changed|reset|back))? (?:to|as|from) ", re.IGNORECASE)
# Not before a year and a word, since "pin" is also a verb: "Pin 2026 goals".
_SIGN = re.compile(r" ?= ?| [-–—] | [(#]?(?=\S{0,40}\d)(?!20\d\d (?!and)\w)")
_LINKS = (_IS, _TO, _SIGN)
_CHANGED = re.compile(r"\b(?:changed|set|reset|updated)(?: [\w-]{1,20}+){1,3} $", re.IGNORECASE)
_LINK_BEFORE = re.compile(
    r"(?<!\S)(?P<value>\S{3,64}+) (?:is|was|as) (?:my|our|the|your|his|her|their)(?: [\w-]{1,20}+){0,2} $",
    re.IGNORECASE,
)
_AND_ANOTHER = re.compile(
    r",? (?:and|or|to|not|now it['’]?s) |[,.]? (?:and )?(?:the |my )?new one is |,\s{1,3}|\s{1,3}(?:[-*] )?"
)

_DIGIT_WORD = "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_NO_UNIT = (
    r"(?![\w%]|[.,:/]\d|[ +-]{1,2}(?:digits?|char\w*|letters?|bits?|bytes?|times|years?|days?|hours?|min\w*"
    r"|sec\w*|feet|ft|mm|met\w+|yards|miles|dollars|euros|pounds|ohms?)\b)"
)
_ENDS_VALUE = re.compile(_NO_UNIT, re.IGNORECASE)
_CODE = re.compile(
    rf"[\"'“‘`*]{{0,2}}(?P<value>\d{{1,4}}(?:[ -]\d{{1,4}}){{1,7}}\b(?<!\d\d \d)"
    r"|(?=[A-Za-z-]{0,40}\d)[A-Za-z0-9]{1,40}+(?:-[A-Za-z0-9]{1,12}+){0,11}+"
    rf"|(?-i:[A-Z]{{4,6}}(?:-[A-Z]{{4,6}}){{1,7}})|{_DIGIT_WORD}(?:[ -]{_DIGIT_WORD}){{2,7}}){_NO_UNIT}",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""(?:\*\*|["'“‘`])(?P<value>[^\s"“”`*\[$<{][^\n"“”`*]{2,99}?)(?:\*\*|["'”’`])(?!\w)""")
_TOKEN = re.compile(r"""(?P<value>[^\s"“”`\[({<]{2,99}[^\s"'“”’`\[({<)}>.,;:?])(?=[)}"'”’.,;:?]*+(?:\s|$))""")
# Has digits or symbols, and yet only describes a secret or stands in for one.
NOT_A_VALUE = re.compile(
    r"\d+\+?-?(?:char(?:acter)?s?|digits?|letters?|bits?|%|st|nd|rd|th)|\d{1,2}-\d{1,2}|(?-i:\$[A-Z_]+)|[*x•.]+|.*://.*"
    r"|[a-z_]+(?:\.[A-Za-z_]+)+|(?:sha|aes|md|argon|base|utf)-?\d{1,3}(?:id)?|1password|lastpass|keepass(?:xc)?",
    re.IGNORECASE,
)
_WORDS = re.compile(r"[A-Za-z]{2,15}(?: [A-Za-z]{2,15}){3,23}(?=[.,;!]|\s*$|\n)")
_CLAUSE_END = re.compile(
    r"[.,;!)]|[ \t]*(?:\n|$)| (?:and|but|so|if|btw|lol|by the way|in case|all lower|no caps|with an?)\b"
)
# What is said about a password, as against what it is. Endings such as -ed and -able cover the rest.
_DESCRIPTIONS = STOP_WORDS | words("""
    weak strong wrong right correct incorrect invalid valid long short simple easy hard complex safe unsafe
    secure insecure secret private public old new same different unique random blank empty fine good bad great
    okay terrible awful rubbish crap garbage trash stupid dumb silly lame poor lost gone stolen broken
    forgotten unknown known hidden written set reset sent kept none null nil true false str string text bytes
    int below above here there ready due mandatory necessary important enough out now still again back down
    something nothing anything everything whatever somewhere elsewhere mine better worse best worst longer
    shorter stronger weaker safer common plain plaintext current default temporary ancient solid decent tricky
    tough proof date sensitive clear small large big free key no yes never only one password number numeric
    alphanumeric lowercase uppercase input field done taken shown given fun funny weird odd toast history
    mediocre obsolete stale dead unusual trivial general special official optional crucial essential vital
""")
_DESCRIBING_END = re.compile(r"(?:ed|ing|[ai]ble|less|ful|ous|ive|ly|[cnir]al)$")


def stated_secrets(text: str) -> Iterator[Span]:
    """Where the values are. They come in no order, and may overlap."""
    for label in _LABEL.finditer(text):
        if span := _value_after(text, label) or _value_before(text, label):
            yield span
            yield from _further_values(text, span[1], label)


def _value_after(text: str, label: re.Match[str]) -> Span | None:
    was_changed = _CHANGED.search(text, max(0, label.start() - 40), label.start())
    for pattern in _LINKS:
        if link := pattern.match(text, label.end(), label.end() + _REACH):
            is_stated = pattern is _IS or (
                pattern is _TO and bool(was_changed) and "from" not in link[0][-5:]
            )
            if span := _value_at(text, link.end(), label, is_stated=is_stated):
                return span
    return None


def _value_before(text: str, label: re.Match[str]) -> Span | None:
    link = _LINK_BEFORE.search(text, max(0, label.start() - 100), label.start())
    is_whole_label = not re.match(r" (?:manager|app|hint|policy|vault)", text[label.end() : label.end() + 8])
    return _value_at(text, link.start(), label, is_stated=False) if link and is_whole_label else None


def _further_values(text: str, position: int, label: re.Match[str]) -> Iterator[Span]:
    """The rest of a list of codes, or the new value in "from 1234 to 4821"."""
    is_list = label[0].lower().endswith("s")
    for _ in range(20):
        link = _AND_ANOTHER.match(text, position)
        is_joined = link and (is_list or link[0].strip(", \n") not in ("", "and"))
        span = _value_at(text, link.end(), label, is_stated=False) if link and is_joined else None
        if span is None:
            return
        yield span
        position = span[1]


def _value_at(text: str, start: int, label: re.Match[str], *, is_stated: bool) -> Span | None:
    """A plain word counts only if the sentence `is_stated` in so many words: "my password is sunshine"."""
    limit = start + _REACH
    if not (label["password"] or label["phrase"]):
        code = _CODE.match(text, start, limit)
        shortest = 3 if label[0].lower().startswith(("cv", "security")) else 4
        is_code = code and len(code["value"]) >= shortest and not NOT_A_VALUE.fullmatch(code["value"])
        if code and is_code and (not label["pin"] or not re.match(r"[A-Za-z]+\d{1,2}$", code["value"])):
            return code.span("value")
        if not label[0].lower().startswith("pass"):
            return None
    if quoted := _QUOTED.match(text, start, limit):
        return quoted.span("value")
    phrase = _WORDS.match(text, start, limit)
    if phrase and is_stated and _is_phrase(phrase[0].lower().split()):
        return phrase.span()
    token = _TOKEN.match(text, start, limit)
    return token.span() if token and _is_password(token, is_stated) else None


def _is_phrase(phrase: list[str]) -> bool:
    """A passphrase has no grammar, and a seed phrase is too long to be a remark."""
    ordinary = sum(word in _DESCRIPTIONS or bool(_DESCRIBING_END.search(word)) for word in phrase)
    if len(phrase) >= 12:
        return sum(word in STOP_WORDS for word in phrase) <= 2
    return ordinary <= 1 and STOP_WORDS.isdisjoint(phrase)


def _is_password(token: re.Match[str], is_stated: bool) -> bool:
    value = token[0].rstrip("!")
    if len(value) < 4 or NOT_A_VALUE.fullmatch(value) or not _ENDS_VALUE.match(token.string, token.end()):
        return False
    if re.search(r"[\d@#$%^&+=~]|\w[!*]\w", value) or (is_stated and re.search(r"[a-z][A-Z_]", value)):
        return True
    last = re.split(r"[-/]", value.lower())[-1]
    is_description = (
        last in _DESCRIPTIONS or not last.isalpha() or (value.islower() and _DESCRIBING_END.search(last))
    )
    is_last = token[0].endswith("!") or _CLAUSE_END.match(token.string, token.end())
    return is_stated and bool(is_last) and not is_description
