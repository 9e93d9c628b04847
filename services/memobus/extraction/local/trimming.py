"""Cuts a sentence down to the statements in it, changing none of their words."""

import re
from itertools import islice

from memobus.extraction.local.classifier import Predict
from memobus.extraction.local.selection import may_report_a_change, worth_keeping
from memobus.extraction.local.standing_alone import is_a_clause, is_filler, stands_alone
from memobus.memories.description import predicate_of
from memobus.text import vocabulary
from memobus.text.english import STOP_WORDS

_SELF = r"(?:I|im|ive|my|we|our)\b"
_FILLERS = (
    r"by the way|btw|fyi|anyways?|also|plus|and|but|so|well|oh|ah|hmm+|um+|wow|yay|ugh|haha|lol|hey|hi|hello"
    r"|yes|yeah|yep|yup|no|nope|ok|okay|sure|right|exactly|absolutely|definitely|totally|actually|honestly"
    r"|thanks|thank you|sorry|you know|i mean|like|guess what|for example|for instance|in fact|besides"
    r"|however|of course|long time no \w+"
    r"|to be honest|tbh|just so you know|for the record|for context|personally|unfortunately|luckily"
    r"|speaking of(?: which)?|as for me|in addition|additionally"
    r"|on (?:a|an|another) (?:\w+ )?note|(?:good|big|great|exciting) news|update|that reminds me|funny enough"
)
_LEAD_IN = re.compile(
    rf"(?:(?:{_FILLERS})(?:,? (?-i:[A-Z][a-z]+))?(?:[,:!]| ?[–—]| -) ?"
    rf"|(?:and|but|so|also|plus|oh|btw|fyi|anyway|yeah|well|ok|actually|hi|hey|hello|lol)"
    rf" (?={_SELF}|speaking|by the way)"
    rf"|(?:speaking|talking) (?:of|about) [^,;:–—]{{1,60}}[,;:–—] ?"
    rf"|(?:(?:please )?note|I (?:just )?(?:have|wanted|want|forgot) to (?:say|admit|tell you|mention)),?"
    rf"(?: that)? (?={_SELF})"
    rf"|(?:[\w ]{{0,50}}(?:reminds me|makes me think|just thinking)(?: of| about)? (?:how much|how|that|why)"
    rf"|(?:it|that)['’]s why) (?={_SELF}|when)"
    rf"|(?-i:(?![A-Z]\w*(?:ly|day|ed)\b|Now|Once|Tomorrow|Tonight)[A-Z][a-z]+, (?=I\b)))",
    re.IGNORECASE,
)
# Where a question or a request may begin. The classifier says whether one does.
_TURN_TO_ASKING = re.compile(
    rf"(?:[,;:]| -| ?[–—]| and| so| but) ?(?:and |so |but )?"
    rf"(?=(?:{'|'.join(sorted(vocabulary.ASKING | vocabulary.TASKS))}"
    r"|I(?:['’]m| was) (?:curious|wondering))\b)"
    r"| (?=(?:what|how|where|which) (?:\w+ )?(?:do|should|can) (?:i|we)\b|(?:can|could) (?:you|u)\b)",
    re.IGNORECASE,
)
_GIVEN = r"(?:since|as|because|given(?: that)?|considering(?: that)?|now that) "
_OPENS_ON_SELF = re.compile(rf"(?:{_GIVEN})?(?={_SELF})", re.IGNORECASE)
_TURN_TO_SELF = re.compile(
    rf"(?:(?:[;,:]| -| ?[–—]) ?(?:and |but |so |(?:especially )?{_GIVEN})?| {_GIVEN})(?={_SELF})",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"(?:,| -| ?[–—]) ?(?:by the way|btw|can['’]t wait|you know|lol|haha)[.!]*$", re.IGNORECASE
)
_JOINT = re.compile(
    rf"(?:,? and|;|,) (?={_SELF})|,? and (?=(?P<verb>live|work|have|love|like|hate|own|drive|speak|am) )",
    re.IGNORECASE,
)
_POINTS_BACK = vocabulary.words("it its they them their he she him his her there that this those one so")
_MAX_CUTS = 4
_LIKELY, _SURE = 0.5, 0.8


def statements_in(sentence: str, predict: Predict) -> list[str]:
    """What the sentence states, without its lead-in or the question that it runs into."""
    stated = _without_chatter(_without_asking(without_lead_in(sentence), predict), predict)
    parts = _separate_facts(_ASIDE.sub("", stated), predict) if stated else []
    return [_as_sentence(part, sentence) for part in parts if part.strip(" ,;")]


def without_lead_in(sentence: str) -> str:
    for _ in range(_MAX_CUTS):
        lead_in = _LEAD_IN.match(sentence)
        if not lead_in or _names_what_follows(lead_in):
            break
        sentence = sentence[lead_in.end() :].lstrip()
    return sentence


def before_its_question(sentence: str) -> str:
    """Returns the part before a question: "yes, penicillin" of "yes, penicillin, what can I take?"."""
    turn = _TURN_TO_ASKING.search(sentence) if "?" in sentence else None
    return sentence[: turn.start()] if turn else sentence


def _names_what_follows(lead_in: re.Match[str]) -> bool:
    """Whether the rest needs the lead-in, as in "Speaking of Björk, I love her"."""
    first, *others = lead_in[0].split()
    names_a_topic = first.lower() in ("speaking", "talking") and any(word.istitle() for word in others)
    return names_a_topic and not stands_alone(lead_in.string[lead_in.end() :])


def _without_asking(sentence: str, predict: Predict) -> str:
    """Keeps only the premise of a question or a request, such as "I'm vegan" in "Since I'm vegan, ...?"."""
    has_a_mark = "?" in sentence[-3:]
    for turn in islice(_TURN_TO_ASKING.finditer(sentence), _MAX_CUTS):
        if _is_asked(turn, predict, has_a_mark) and (
            premise := _as_premise(sentence[: turn.start()], predict)
        ):
            return premise
    for turn in islice(_TURN_TO_SELF.finditer(sentence), _MAX_CUTS):
        if not has_a_mark and predict(sentence).asks < _SURE:
            break
        premise = sentence[turn.end() :].rstrip("?")
        if predict(premise).keep > _SURE and predict(sentence[: turn.start()]).asks > _LIKELY:
            return premise
    return "" if has_a_mark else sentence


def _is_asked(turn: re.Match[str], predict: Predict, has_a_mark: bool) -> bool:
    """Neither "I teach and write novels" nor "I sold it to Bo, who paid cash" turns to asking."""
    tail = turn.string[turn.end() :]
    is_joined = turn[0].startswith((" and", " but"))
    if has_a_mark:
        return not is_joined or predict(tail).asks > _LIKELY
    if is_joined or tail.startswith(("who", "which", "when", "where")):
        return False
    # "We are on 3.11 now, write for that" changes an instruction.
    points_back = not _POINTS_BACK.isdisjoint(tail.lower().rstrip(".!").split())
    return not points_back and predict(tail).asks > max(_LIKELY, predict(tail).change)


def _as_premise(clause: str, predict: Predict) -> str | None:
    if opening := _OPENS_ON_SELF.match(clause):
        return clause[opening.end() :]
    if clause.partition(" ")[0].lower() in STOP_WORDS - {"the"} or " " not in clause:
        return None
    prediction = predict(clause)
    return (
        clause if prediction.asserts > _SURE and max(prediction.keep, prediction.change) > _LIKELY else None
    )


def _without_chatter(statement: str, predict: Predict) -> str:
    """Of "It was close, and I won the cup", only the second half means anything later."""
    for turn in islice(_TURN_TO_SELF.finditer(statement), _MAX_CUTS):
        opening, rest = statement[: turn.start()], without_lead_in(statement[turn.end() :])
        if (is_filler(opening) or not stands_alone(statement)) and stands_alone(rest):
            is_needed = may_report_a_change(opening, predict) or predict(opening).asserts < _LIKELY
            if not is_needed and predict(rest).change >= min(predict(statement).change, _SURE) * _SURE:
                return rest
    return statement


def _separate_facts(sentence: str, predict: Predict) -> list[str]:
    """Splits "I live in Tartu and I have a dog", or a move would supersede the dog too."""
    for joint in islice(_JOINT.finditer(sentence), _MAX_CUTS):
        first, second = sentence[: joint.start()], ("I " if joint["verb"] else "") + sentence[joint.end() :]
        if joint["verb"] and first.islower():
            second = second[0].lower() + second[1:]
        if (predicate_of(first) or predicate_of(second)) and _are_independent(first, second, predict):
            return [first, *_separate_facts(second, predict)]
    return [sentence]


def _are_independent(first: str, second: str, predict: Predict) -> bool:
    """A clause that only reports a change, or is an item of a list, needs the other."""
    words = second.lower().rstrip(".!").split()
    is_an_item = words[0] in ("my", "our") and {"is", "are", "has", "have", "lives", "works"}.isdisjoint(
        words
    )
    if (
        is_an_item
        or not is_a_clause(first)
        or not _OPENS_ON_SELF.match(first)
        or not _POINTS_BACK.isdisjoint(words)
    ):
        return False
    return vocabulary.CHANGES.isdisjoint(set(first.split()) - {"moved", "relocated"}) and all(
        worth_keeping(part, predict) or not may_report_a_change(part, predict) for part in (first, second)
    )


def _as_sentence(text: str, original: str) -> str:
    text = text.strip().rstrip(",; ")
    text += "." if text[-1].isalnum() and original[-1] in ".!?" else ""
    # Someone who writes without capitals keeps their style; their names are told by it.
    return text if original.islower() else text[:1].upper() + text[1:]
