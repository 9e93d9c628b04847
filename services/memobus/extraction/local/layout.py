"""Takes out of a message what its layout shows to be a platform's or another person's."""

import re
from collections.abc import Container

from memobus.text import vocabulary
from memobus.text.english import STOP_WORDS

CUT = "\0"
"""Stands where somebody else's text was, so that "My friend said" can go with it."""

_CODE_OR_QUOTED_LINE = re.compile(r"```(?s:.*?)(?:```|\Z)|^[ \t]*>.*$", re.MULTILINE)
_TAG = re.compile(r"<(?P<closes>/)?(?P<name>[A-Za-z][\w-]{0,40})(?: [^<>]{0,300})?>")
_TAGS_AROUND_OWN_WORDS = vocabulary.words(
    "b i u p em strong div span user message query user_query user_message"
)
# Mentions and bracketed prefixes, list marks and emphasis, and a note such as "[file: plan.pdf]".
_PLATFORM = re.compile(
    r"^[ \t]*+(?:(?:<[@#!][^<>\n]{1,80}>|@[\w.-]{1,60}|\[[^\[\]\n]{1,160}\](?!\())[,:]?[ \t]*+)++"
    r"|^[ \t]*+(?:[-*•#]{1,6}|\d{1,2}[.)]) |\*\*|__|<@[^<>\n]{1,80}>|\[\w[\w ]{0,30}: [^\[\]]{0,2000}\]",
    re.MULTILINE,
)
_MAIL = re.compile(
    r"^[ \t-]*+(?:(?i:(?:begin )?forwarded message|original message|fwd?:|subject:)|On .{5,120} wrote:"
    r"|From: .*\n(?:To|Sent|Date|Subject|Cc):|From: .{0,80}@|Dear \w"
    r"|(?:Hi|Hello|Hey) (?P<greeted>[A-Z]\w{1,30})[,!])",
    re.MULTILINE,
)
_LONGEST_GREETING = 10
_NAME = r"[^\W\d_][\w.'-]{0,24}(?: [^\W\d_][\w.'-]{0,24}){0,2}"
_TIME = r"[\[(]?\d[\d/.,: -]{3,22}(?:[AaPp][Mm])?[\])]?"
_SPEAKER = re.compile(
    rf"[ \t*]*+(?:{_TIME}[ -]{{0,3}})?"
    rf"(?:(?P<name>{_NAME})(?:(?: {_TIME})?\**:\** +|,? {{1,3}}\[?\d\d?:\d\d(?: ?[AP]M)?\]?$)"
    rf"|[\[<](?P<bracketed>{_NAME})[\]>]:? )"
)
_SIDES = vocabulary.words("me you him her them user assistant customer agent caller interviewer patient")
_PEOPLE = _SIDES | vocabulary.PEOPLE_AND_PETS | vocabulary.OCCUPATIONS
# A label with fewer words after it, as in "Husband: Tariq", is a note and not a transcript.
_SHORTEST_SPEECH = 3
_QUOTED_PASSAGE = re.compile(r"""(?<!\w)(?:"(?=\w)[^"]{1,2000}"|“[^“”]{1,2000}”)""")


def own_text(content: str, speaker_name: str | None, common_words: Container[str]) -> str:
    """The message without code, tagged blocks, transcripts, mail, reported speech and platforms' prefixes."""
    own_names = set((speaker_name or "").lower().split())
    text = _without_tags(_CODE_OR_QUOTED_LINE.sub(f"\n{CUT}\n", content))
    text = _without_transcript(_before_mail(text, own_names), own_names, common_words)
    return _QUOTED_PASSAGE.sub(_unless_speech, _PLATFORM.sub("", text))


def _without_tags(text: str) -> str:
    tags = list(_TAG.finditer(text))
    last_closed = {tag["name"]: tag.start() for tag in tags if tag["closes"]}
    parts, position, inside = [], 0, None
    for tag in tags:
        name = tag["name"]
        if inside is None and last_closed.get(name, -1) >= tag.start():
            parts.append(text[position : tag.start()])
            position = tag.end()
            inside = None if tag["closes"] or name in _TAGS_AROUND_OWN_WORDS else name
        elif name == inside and tag["closes"]:
            parts.append(f"\n{CUT}\n")
            position, inside = tag.end(), None
    return "".join([*parts, text[position:]])


def _before_mail(text: str, own_names: set[str]) -> str:
    """A greeting that opens the message is meant for the assistant, unless it greets the sender."""
    for mail in _MAIL.finditer(text):
        if not mail["greeted"] or mail.start() > _LONGEST_GREETING or mail["greeted"].lower() in own_names:
            return text[: mail.start()] + CUT
    return text


def _without_transcript(text: str, own_names: set[str], common_words: Container[str]) -> str:
    """Lines such as "Jo: hello" are a transcript, and lines such as "Age: 34" are the sender's own."""
    lines = text.strip().split("\n")
    labelled = {number: label for number, line in enumerate(lines) if (label := _SPEAKER.match(line))}
    names = {number: (label["name"] or label["bracketed"]).lower() for number, label in labelled.items()}
    take_turns = 1 < len(set(names.values())) < len(names)
    if not take_turns and not any(
        _is_a_person(name, common_words) or name in own_names for name in names.values()
    ):
        return text
    if list(labelled) == [0] and len(lines[0][labelled[0].end() :].split()) < _SHORTEST_SPEECH:
        return text
    if 0 in names and len(set(names.values())) == 1 and _may_be_the_sender(names[0], own_names):
        return "\n".join(line[labelled[n].end() :] if n in labelled else line for n, line in enumerate(lines))
    if list(labelled) == [0] and labelled[0]["bracketed"]:
        return text
    end = next(
        (number for number in range(max(labelled), len(lines)) if not lines[number].strip()), len(lines)
    )
    return "\n".join([*lines[: min(labelled)], CUT, *lines[end:]])


def _is_a_person(label: str, common_words: Container[str]) -> bool:
    return all(word in _PEOPLE or word not in common_words for word in label.split())


def _may_be_the_sender(name: str, own_names: set[str]) -> bool:
    if name in ("me", "user") or not own_names.isdisjoint(name.split()):
        return True
    return not own_names and name not in _PEOPLE


def _unless_speech(quoted: re.Match[str]) -> str:
    """Keeps a quoted title, and drops reported speech, whose "I" is someone else."""
    words = quoted[0][1:-1].replace("’", " ").replace("'", " ").split()
    is_a_title = all(word in STOP_WORDS or len(word) < 3 or not word.islower() for word in words)
    is_speech = not is_a_title and any(word.lower() in vocabulary.SELF for word in words)
    return f"{CUT}\n" if is_speech else quoted[0]
