"""Reads from the English around a date, such as "Friday" or "5 January", whether it lies behind or ahead."""

import re
from typing import Literal, NamedTuple

from memobus.text.traits import is_past_verb
from memobus.text.vocabulary import words

Lean = Literal["past", "future"]


class Direction(NamedTuple):
    """The likelier side of today, and how well the wording supports it.

    stated: a tense or a preposition says so. distant: the same, but it may be many years back.
    assumed: its clause has no verb, as in "Dentist on Friday". doubtful: the wording allows both sides.
    timeless: the date is no single occasion, as with a birthday or a habit.
    """

    lean: Lean
    support: Literal["stated", "distant", "assumed", "doubtful", "timeless"]


PAST, FUTURE = Direction("past", "stated"), Direction("future", "stated")
_PERHAPS_PAST, _PERHAPS_FUTURE = Direction("past", "doubtful"), Direction("future", "doubtful")

_WORD = re.compile(r"n't|'[a-z]+|\w+?(?=n't)|\w+(?:-\w+)*")
_CLAUSE_BREAK = re.compile(
    r"([,;()—]|: | [-–] |\b(?:and|or|but|so(?= (?:i|we|it|he|she|they|you|the|my)\b)"
    r"|because|although|though|while|when|which|who|where|if|then)\b)"
)
_SUBJECTS = words("i we you they he she")
_DETERMINERS = words("a an the my our your his their some of")
_ADVERBS = words("""
    n't not just also still now then really actually finally already only all both so very super quite pretty
    never always usually often first even recently officially fully definitely probably almost once last
""")
_BE = words("am is are 'm 're be being getting get gets im feel feeling")
_HAVE = words("have has 've 's ive")
_MODALS = words("will wo 'll shall gonna can ca cannot must might should could would 'd do does dont let")
_PRESENT = (_BE - words("be being getting get feel feeling")) | _HAVE | _MODALS
_PRESENT |= words("""
    starts begins ends finishes expires leaves arrives comes goes opens closes lands flies turns renews
    takes kicks runs gets wants needs returns due upcoming
""")
_MORE_PASTS = words("didnt wasnt werent born done bit blew rang shook tore beat hurt hit cut sank slid stuck")
_EITHER_TENSE = words("quit put read set shut split cost")
# What was said, wished or arranged in the past may itself lie ahead.
_REPORTING = words("""
    said told heard learned learnt found thought knew realised realized remembered forgot mentioned announced
    texted emailed wrote called asked confirmed warned reminded
""")
_PLANNING = words("""
    booked rebooked prebooked scheduled planned arranged reserved set slated pencilled penciled organised
    organized invited decided agreed promised offered wanted hoped intended meant supposed expected signed
    registered enrolled entered cancelled canceled
""")
_THING_AHEAD = re.compile(
    r"\b(?:tickets?|invit\w+|appointment|reservation|booking|starting|beginning|effective|due|deadline)\b"
    r"|\bfor (?:an?|the|my|our|his|her|their)\b(?! \w+ time)|^got to\b"
    r"|^got (?:\w+ ){0,3}(?:interview|meeting|exam|test|flight|date|shift|class|gig|work)\b"
)
_INTENTION = re.compile(
    r"\b(?:thinking|planning|hoping|wondering|considering|looking forward|(?:going|about) to)\b"
)
_RESCHEDULING = re.compile(
    r"\b(?:mov(?:e|ed|ing)|push(?:ed|ing)?|reschedul\w+|rearrang\w+|postpon\w+|delay(?:ed)?|rebook\w*|put"
    r"|br(?:ing|ought)|chang(?:e|ed|ing)|switch(?:ed)?|shifted|bump(?:ed)?|defer(?:red)?|extend(?:ed)?"
    r"|adjourned|slipped|swapped|pulled|renewed)\b"
)
_HABIT = re.compile(r"\b(?:every|each|usually|always|often|normally|typically|annual(?:ly)?|used to)\b")
_YEARLY = re.compile(
    r"\b(?:birthday|bday|anniversary|name ?day|dob|birth)\b(?! (?:party|dinner|trip|drinks))"
    r"|\bi (?:was|am) born\b|\bwhen i was\b|\bas a (?:kid|child|teenager|student)\b"
)
_CHOOSING = words("picked chose chosen selected suggested proposed requested got was")
_LIFE_EVENT = words("born married died passed")
_JUDGEMENT = re.compile(
    r"\b(?:thanks?|sorry|great|good|nice|lovely|fun|amazing|awesome|awful|terrible|rough|best|worst|what a"
    r"|loves?|hates?|favou?rite|remember|miss|photos?|pics?|dated)\b"
)


def direction_of(before: str, after: str, *, yearly: bool) -> Direction:
    """`before` and `after` are the rest of the date's sentence. A `yearly` date names a month."""
    before, after = (side.lower().replace("’", "'") for side in (before, after))
    earlier, later = _CLAUSE_BREAK.split(before), _CLAUSE_BREAK.split(after)
    direction = _by_preposition(earlier[-1], before, later) or _by_clauses(earlier, later)
    if _HABIT.search(f"{earlier[-1]} {later[0]}") or (yearly and _YEARLY.search(f"{before} {later[0]}")):
        return Direction(direction.lean, "timeless")
    return direction


def is_rescheduling(before: str) -> bool:
    """Whether "Monday to Friday" after these words is an old date and a new one, and so not a range."""
    clause = _CLAUSE_BREAK.split(before.lower())[-1]
    return bool(_RESCHEDULING.search(clause)) and _preposition(clause) not in ("to", "for")


def _preposition(clause: str) -> str:
    return next((word for word in reversed(clause.split()) if word not in ("the", "early", "late")), "")


def _by_preposition(clause: str, before: str, later: list[str]) -> Direction | None:
    preposition = _preposition(clause)
    if preposition == "since" or re.search(r"(?<!be )(?<!'m )\b(?:was|way|happened) back in $", clause):
        return PAST
    if not _RESCHEDULING.search(before):
        return None
    if preposition == "from" or later[0].startswith(" to "):
        return _PERHAPS_FUTURE
    if preposition not in ("to", "until", "till", "til", "for") or not _RESCHEDULING.search(clause):
        return None
    # "It had been moved to Monday" and "It was moved to Monday and I missed it" tell a story.
    is_story = re.search(r"\b(?:had been|originally)\b", clause) or (
        later[1:2] in (["and"], ["but"]) and _first_verb(later[2]) == PAST
    )
    return _PERHAPS_PAST if is_story else FUTURE


def _by_clauses(earlier: list[str], later: list[str]) -> Direction:
    """Each list has clauses, and between them what joins them. The date's own clause spans the two."""
    leading, following = _last_verb(earlier[-1]), _first_verb(later[0])
    if leading == FUTURE and following == PAST:  # "I think the party on Saturday was great"
        return _PERHAPS_PAST
    is_subject = re.match(r" (?:is|will)\b", later[0]) and _preposition(earlier[-1]) not in ("on", "in")
    # "I forgot Friday is a holiday", "I took Friday off"
    if leading == PAST and (is_subject or re.match(r" off\b", later[0])):
        return _PERHAPS_PAST
    direction = leading or following or _by_neighbours(earlier, later)
    if direction.lean == "future" and _looks_back(earlier[-1], later[0], direction):
        return _PERHAPS_PAST
    return direction


def _by_neighbours(earlier: list[str], later: list[str]) -> Direction:
    is_bare = len(earlier[-1].split()) <= 1
    previous = next(filter(None, map(_last_verb, earlier[-3::-2])), None)
    upcoming = next(filter(None, map(_first_verb, later[2::2])), None)
    if is_bare and upcoming and not later[0].strip() and later[1] == ",":  # "On Monday, I went"
        return upcoming
    if previous and (is_bare or earlier[-2] in ("and", "or") or previous == FUTURE):
        return Direction("past", "assumed") if previous == PAST else previous
    if previous or (upcoming and upcoming.lean == "past"):
        return _PERHAPS_PAST
    return Direction("future", "assumed")


def _looks_back(before: str, after: str, direction: Direction) -> bool:
    """The present tense also speaks of what is over: "I'm still sore from Monday", "Great game on Sunday"."""
    if direction.support == "doubtful" or re.search(r"'ll\b|\b(?:will|gonna|going|love to|would)\b", before):
        return False
    preposition = _preposition(before)
    if preposition == "from":
        is_start = re.search(
            r"\b(?:start\w*|begin\w*|off|away|free|available|on \w+|\w+ing\b.*) from", before
        )
        is_aftermath = re.search(r"\b(?:still|recovering|reeling)\b", before)
        return bool(is_aftermath) or not (is_start or re.match(r" (?:on|onwards?|to|until)\b", after))
    return preposition in ("about", "after", "over") or bool(_JUDGEMENT.search(before))


def _last_verb(clause: str) -> Direction | None:
    tokens = _WORD.findall(clause)
    for index in reversed(range(len(tokens))):
        if direction := _tense(tokens, index):
            return direction if direction != PAST else _after_past_verb(tokens, index)
    return None


def _first_verb(clause: str) -> Direction | None:
    tokens = _WORD.findall(clause)
    for index in range(len(tokens)):
        if direction := _tense(tokens, index):
            is_plan = _PLANNING.intersection(tokens[index : index + 3]) or _RESCHEDULING.match(
                " ".join(tokens[index + 1 : index + 2])
            )
            return _PERHAPS_FUTURE if direction == PAST and is_plan else direction
    return None


def _tense(tokens: list[str], index: int) -> Direction | None:
    """What one word says, if it is a verb that carries a tense."""
    word = tokens[index]
    lead = [token for token in tokens[max(0, index - 4) : index] if token not in _ADVERBS]
    second, previous = ["", "", *lead][-2:]
    if word in _ADVERBS or previous in _DETERMINERS or previous == "to":
        return None
    if is_past_verb(word) or word in _MORE_PASTS or word in _EITHER_TENSE:
        return _past_form(word, previous, second)
    if word == "'s":
        return FUTURE if previous in ("it", "he", "she", "that", "there", "what", "let") else None
    if previous in ("did", "was", "were") or (second in ("did", "was", "were") and previous in _SUBJECTS):
        return None
    if word == "have" and previous in _MODALS - {"will", "'ll", "do"}:
        return _PERHAPS_PAST
    if word in ("could", "would") and previous in _SUBJECTS and "n't" in tokens[index + 1 : index + 2]:
        return _PERHAPS_PAST
    return FUTURE if word in _PRESENT or previous in _SUBJECTS - {"you"} else None


def _past_form(word: str, previous: str, second: str) -> Direction | None:
    if previous in _BE or previous in _MODALS - {"'d"}:  # "I'm getting married", "it is closed"
        return None
    if previous in _HAVE or (previous == "been" and second in _HAVE):
        # The perfect takes no date in the past, so the date is likelier that of something else.
        is_ahead = word == "got" or (word in _PLANNING and second not in _MODALS)
        return FUTURE if is_ahead else _PERHAPS_PAST if second in _MODALS else _PERHAPS_FUTURE
    if word in _EITHER_TENSE and word not in _PLANNING:
        return _PERHAPS_PAST
    return PAST


def _after_past_verb(tokens: list[str], index: int) -> Direction:
    """A date after a past verb is that verb's own, unless something between them could claim it."""
    verb, between = tokens[index], tokens[index + 1 :]
    preposition = _preposition(" ".join(between))
    was_so = {"was", "were", "had", "originally"}.intersection(tokens[max(0, index - 2) : index])
    if verb in _PLANNING or (preposition == "for" and _THING_AHEAD.search(" ".join(between))):
        is_firm = preposition == "for" and not was_so and not verb.startswith("cancel")
        return FUTURE if is_firm else _PERHAPS_FUTURE
    if _INTENTION.search(" ".join(between)):
        return _PERHAPS_FUTURE
    if preposition == "for" or _THING_AHEAD.search(" ".join([verb, *between])):
        return _PERHAPS_PAST if verb in ("had", "was", "were", "went", "missed") else _PERHAPS_FUTURE
    if verb in _REPORTING and (len(between) > 3 or "to" in between or preposition not in ("on", "in", "")):
        return _PERHAPS_PAST
    # With no preposition the date may be what was chosen: "We picked 12 June".
    is_loose = verb in _LIFE_EVENT or (not preposition and verb in _CHOOSING)
    return Direction("past", "distant") if is_loose else PAST
