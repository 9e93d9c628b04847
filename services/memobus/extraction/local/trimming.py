"""Cuts a sentence down to the statements in it, changing none of their words."""

import re

from memobus.extraction.local.standing_alone import stands_alone
from memobus.memories.attributes import attributes_in

_SELF = r"(?:I|I['’]\w+|im|my|we|we['’]\w+|our)\b"
_FILLERS = (
    r"by the way|btw|fyi|anyways?|also|plus|and|but|so|well|oh|ah|hmm+|um+|wow|yay|ugh|haha|lol|hey|hi|hello"
    r"|yes|yeah|yep|yup|no|nope|ok|okay|sure|right|exactly|absolutely|definitely|totally|actually|honestly"
    r"|thanks|thank you|sorry|you know|i mean|like|guess what|for example|for instance|in fact|besides"
    r"|however"
    r"|to be honest|tbh|just so you know|for the record|for context|personally|unfortunately|luckily"
    r"|speaking of(?: which)?|as for me|in addition|additionally"
    r"|on (?:a|an|another) (?:\w+ )?note|(?:good|big|great|exciting) news|update|that reminds me|funny enough"
)
_LEAD_IN = re.compile(
    rf"(?:(?:{_FILLERS})(?:,? (?-i:[A-Z][a-z]+))?(?:[,:!]| ?[–—]| -) ?"
    rf"|(?:and|but|so|also|plus|oh|btw|fyi|anyway|yeah|well|ok|actually|hi|hey|hello|lol)"
    rf" (?={_SELF}|speaking|by the way)"
    rf"|(?:speaking|talking) (?:of|about) [^,;:–—]{{1,60}}[,;:–—] ?"
    rf"|(?:that|it|this)(?:['’]s| is| sounds| makes)\b[^,;:–—\d]{{1,50}}(?:[,;:–—]| -) ?(?:and "
    rf"|but )?(?={_SELF}|speaking)"
    rf"|(?:please )?note that (?={_SELF})|long time no \w+(?:[,!]| ?[–—]| -) ?|of course, "
    rf"|(?:and )?thanks for [\w ]{{1,30}}, "
    rf"|I was (?:just |actually )*thinking (?:about )?how (?:much )?(?={_SELF})|(?:it"
    rf"|that)['’]s why (?={_SELF})"
    rf"|(?:(?:something (?:\w+ )?|(?:a lot|so much|lots)(?:['’]s| has) )happened|I(?:['’]ve)? (?:got"
    rf"|have) (?:\w+ ){{0,2}}news|I (?:had|have|wanted) to (?:share|tell you) something)[\w ]*(?::"
    rf"| ?[–—]| -) ?"
    rf"|\w+ here, (?={_SELF})|since we (?:last )?(?:spoke|talked|chatted)(?: last)?, "
    rf"|it(?:['’]s| is) (?:funny|interesting) you (?:mention|say|ask)\b[^,]{{0,40}},(?: because)? "
    rf"|(?:it |that |this |which |all this [\w ]{{1,40}})?(?:reminds me|makes me think)(?: of| about)? "
    rf"(?:how much|how|that|why) (?={_SELF}|when)"
    rf"|I (?:have to|must|gotta) (?:say|admit),? (?:that )?(?={_SELF})"
    rf"|I (?:just )?(?:wanted|want|forgot) to (?:tell you|let you know|mention|share) (?:that )?(?={_SELF}))",
    re.IGNORECASE,
)
_ADDRESSEE = re.compile(
    rf"(?:@\w+[,:]?|(?![A-Z]\w*(?:ly|day)\b|Now|Once|Tomorrow|Tonight)[A-Z][a-z]+,) (?={_SELF})"
)
_ASKING = (
    r"(?:can|could|would|will|do|did|have|are|should) (?:you|u|i|we|someone|anyone)\b"
    r"|(?:what|which|how"
    r"|where)(?:['’]s"
    r"| \w+)? (?:do|does|is|are|should|can|would|about)\b"
    r"|what['’]s|any\b|is (?:it|that|there)\b|are there\b|I['’]m (?:curious|wondering)\b|I was wondering\b"
)
_QUESTION_TAIL = re.compile(rf"(?:,|;| -| ?[–—]| and| so) ?(?:and |so |but )?(?:{_ASKING}).*", re.IGNORECASE)
_OPENS_A_QUESTION = re.compile(rf"{_ASKING}", re.IGNORECASE)
_GIVEN = re.compile(
    rf"(?:since|as|because|given(?: that)?|considering(?: that)?|now that) (?={_SELF})", re.IGNORECASE
)
_GIVEN_AT_END = re.compile(rf",? \b{_GIVEN.pattern}(?P<given>[^?]+)\?", re.IGNORECASE)
_ASIDE = re.compile(
    r"(?:,| -| ?[–—]) ?(?:by the way|btw|can['’]t wait|you know|lol|haha)[.!]*$", re.IGNORECASE
)
_JOINT = re.compile(
    rf"(?:,? and|;|,) (?={_SELF})|,? and (?=(?P<verb>live|work|have|love|like|hate|own|drive|speak|am) )",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"\b(?:it|its|they|them|their|he|she|him|his|her|there|that|this|those|one|so)\b", re.I
)
_LIST_ITEM = re.compile(r"(?:my|our) (?!.*\b(?:is|are|has|have|lives|works)\b)", re.IGNORECASE)
_TURN_TO_SELF = re.compile(
    r"(?:[;,]| -| ?[–—]) ?(?:and |but |so |(?:especially )?since |because )?(?=I\b|my )"
)
_MOST_LEAD_INS = 5


def statements_in(sentence: str) -> list[str]:
    """What the sentence states, without its lead-in or the question that it runs into."""
    stated = _from_where_it_stands_alone(_without_question(_without_lead_in(sentence)))
    return (
        [_as_sentence(part, sentence) for part in _separate_facts(_ASIDE.sub("", stated)) if part]
        if stated
        else []
    )


def _without_lead_in(sentence: str) -> str:
    for _ in range(_MOST_LEAD_INS):
        lead_in = _LEAD_IN.match(sentence) or _ADDRESSEE.match(sentence)
        if not lead_in or _names_what_follows(lead_in):
            break
        sentence = sentence[lead_in.end() :].lstrip()
    return sentence


def _names_what_follows(lead_in: re.Match[str]) -> bool:
    """As in "Speaking of Björk, I love her"."""
    names_a_topic = re.match(r"(?i:speaking|talking) \w+ .*\b(?!I\b|AI\b)[A-Z]", lead_in[0])
    return bool(names_a_topic) and not stands_alone(lead_in.string[lead_in.end() :])


def _without_question(sentence: str) -> str:
    """The part of a question that is taken as given ("Since I'm vegan, what ...?"), if any."""
    given = _GIVEN.match(sentence)
    tail = _QUESTION_TAIL.search(sentence)
    is_question = "?" in sentence[-3:] or bool(_OPENS_A_QUESTION.match(sentence))
    if (
        tail
        and (is_question or given)
        and re.match(_SELF, sentence[given.end() if given else 0 :], re.IGNORECASE)
    ):
        return sentence[given.end() if given else 0 : tail.start()]
    if not is_question:
        return sentence
    at_end = _GIVEN_AT_END.search(sentence)
    return at_end["given"] if at_end else ""


def _from_where_it_stands_alone(statement: str) -> str:
    """Of "It was close, and I won the cup", only the second half means anything later."""
    if stands_alone(statement):
        return statement
    endings = (statement[turn.end() :] for turn in _TURN_TO_SELF.finditer(statement))
    return next(filter(stands_alone, endings), statement)


def _separate_facts(sentence: str) -> list[str]:
    """Part "I live in Tartu and I have a dog", or a move would take the dog with it."""
    for joint in _JOINT.finditer(sentence):
        first, second = sentence[: joint.start()], sentence[joint.end() :]
        if not re.match(_SELF, first, re.IGNORECASE) or _POINTS_BACK.search(second):
            continue
        if _LIST_ITEM.match(second):
            continue
        if joint["verb"]:
            if not re.match(r"(?i)I(?:['’]m| am| live| work| have)\b", first):
                continue
            second = f"I {second}"
        if attributes_in(first) or attributes_in(second):
            return [first, *_separate_facts(second)]
    return [sentence]


def _as_sentence(text: str, original: str) -> str:
    text = text.strip().rstrip(",;")
    # Someone who writes without capitals keeps their style; their names are told by it.
    text += "" if re.search(r"\W$", text) or not re.search(r"[.!?]$", original) else "."
    return text if original.islower() else text[:1].upper() + text[1:]
