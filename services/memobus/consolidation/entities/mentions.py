"""Finds whom and what a statement names. It reads English, and in other languages only offers the names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from memobus.consolidation.entities.word_classes import Token, tokens_of
from memobus.redaction.facts import ANSWER_JOINT, ANSWER_OPENING
from memobus.text import relations, vocabulary
from memobus.text.names import PLATFORM_MENTION, TITLES, name_words
from memobus.text.terms import fold

_MAX_CHARACTERS = 2_000
_MAX_MENTIONS = 30

# These patterns match the class letters that `word_classes.py` gives to words.
_NAMES = r"(?P<names>N(?:(?:,&?|&)N)*)"
_CALLED = r"(?:I?C|SC|S?n[I.]|[.,]H(?:n[IS]|[IS]?C|[IS]))"
# "my brother Dan", "two cats, Miso and Udon", "a dog. His name is Rex", "my wife is Ana"
_NAME_AFTER = re.compile(rf"[RPO](?:{_CALLED}|(?:x[Nw](?=I))?(?P<loosely>[,I]))?{_NAMES}")
# "Dan is my brother", "Dan, my brother,", and "Who's Dan? My brother"
_NAME_BEFORE = re.compile(r"(?P<name>[Nc])(?:[IS][MA][wuxN]{0,2}?[RO](?![SRO])|[,.]M[wux]?[RO](?=[,.]|$))")
_NAMED_THING = re.compile(rf"(?P<owner>[MA])[wuN]?[wu]{_CALLED}(?<=[CnI])(?P<name>N)")
# "Oscar, our beagle,"
_EXPLAINED = re.compile(r"N,M[wu]?[wu],")
# "Sam from my running club has", "Sam from work", "Sam in accounting is"
_FROM_SOMEWHERE = re.compile(r"^N[Fx][xM][wu]{2}(?=[IVh])|NF[xM]?[wuR]|^NFN(?=[IVh])|^Nx[xM]?[wu](?=[IVh])")
# After a name that is only spoken to: "Bob, my mother is ill", "Bob I'm late", "Bob, Kai is ill"
_AFTER_AN_ADDRESS = re.compile(r"(?:,x?)?[iM]|,N[IVhS]")
_OWNER = re.compile(r"(?:(?P<own>M|[hV&]A|^c?A?|[.])|(?P<another>[NRc]S)|A|H)[wuxNA]{0,2}$")
_OPENING = re.compile(r"(?:[xc]?,|x|iw|[cw]x)?x?(?:N(?:,&?|&))*")
_SAID_OF_PEOPLE = (
    vocabulary.HEALTH
    | vocabulary.DIETS
    | vocabulary.words("birthday born coming divorced engaged job married moving single turning visiting")
)
_COMPANY = vocabulary.words("coffee dinner drinks lunch live living married went")
_WHERE_PEOPLE_MEET = vocabulary.words("work school uni college church gym choir")
_ALSO_NAMES = vocabulary.words("April June August Summer Autumn")
_PLACES_AND_THINGS = vocabulary.words("the in at near")
_SELF = vocabulary.words("i i'm im i've i'd i'll my me myself user")


@dataclass(frozen=True, kw_only=True, slots=True)
class Mention:
    name: str | None = None
    relation: str | None = None
    speaker_id: str | None = None
    """Set if a platform mention, such as `<@U123>`, names the member."""
    is_sure: bool = True
    """If false, the word may be no name at all, and is linked only to an entity that has it already."""
    is_topic: bool = False
    """Whether the statement is about this entity, as against merely naming it."""
    start: int = 0
    end: int = 0


def mentions_in(text: str, own_name: str | None = None) -> list[Mention]:
    """Returns the mentions in the order of the text, except those of `own_name`, the space's owner."""
    text = _as_one_statement(text[:_MAX_CHARACTERS])
    tokens = _with_plain_names(tokens_of(text, own_name), text)
    shapes = "".join(token.shape for token in tokens)
    found: dict[int, Mention] = {}
    for places, mention in (*_related(tokens, shapes), *_by_name(tokens, shapes)):
        if found.keys().isdisjoint(places):
            is_topic = _is_topic(tokens, shapes, mention, max(places))
            found |= dict.fromkeys(places, replace(mention, is_topic=is_topic))
    own = name_words(own_name) if own_name else None
    mentions = [each for each in dict.fromkeys(found.values()) if name_words(each.name or "") != own]
    likeliest = sorted(mentions, key=lambda each: (not each.is_sure, (each.name or "").islower()))
    return sorted(likeliest[:_MAX_MENTIONS], key=lambda each: each.start)


def speaks_of_self(text: str) -> bool:
    words = re.findall(r"[\w']+", fold(text[:_MAX_CHARACTERS]).replace("'s", ""))
    return not _SELF.isdisjoint(words)


def _as_one_statement(text: str) -> str:
    """Joins an answer to its question and turns "your dog" into "my dog", keeping every word's offset."""
    question, joint, answer = text.partition(ANSWER_JOINT)
    if not (joint and question.startswith(ANSWER_OPENING)):
        return text
    question = re.sub(r"\b[Yy]our\b", "  my", question.removeprefix(ANSWER_OPENING))
    return " " * len(ANSWER_OPENING) + question + " " * len(joint) + answer


def _with_plain_names(tokens: list[Token], text: str) -> list[Token]:
    """Tells names from other words where capitals do not: "my brother dan", and "Biscuit" as an answer."""
    has_capitals = any(token.text[0].isupper() and token.shape not in "i" for token in tokens[1:])
    for place, token in enumerate(tokens[1:], 1):
        before = "".join(each.shape for each in tokens[max(0, place - 2) : place])
        is_no_verb = not token.text.endswith(("s", "ed", "ly"))
        is_announced = before.endswith(("C", "nI")) or (before.endswith("R") and is_no_verb)
        looks_like_one = (token.shape == "u" and not has_capitals) or token.text in _ALSO_NAMES
        is_name = is_announced and looks_like_one
        if is_name or (before == "n." and token.shape in "cuw" and not text[token.end :].strip(" .!")):
            tokens[place] = replace(token, shape="N")
    return tokens


def _related(tokens: Sequence[Token], shapes: str) -> Iterator[tuple[set[int], Mention]]:
    """Yields mentions that have a relation, each with its tokens' places. An earlier one wins a token."""
    for match in _NAME_AFTER.finditer(shapes):
        yield from _named_after(tokens, shapes, match)
    for match in _NAME_BEFORE.finditer(shapes):
        name, at = match.start(), match.end() - 1
        relation = _relation_at(tokens, shapes, at) if "M" in match[0] else None
        if "M" not in match[0] and not relations.says_which(tokens[at].text):
            relation = tokens[at].text
        if match["name"] == "N" or (relation and tokens[at].text in vocabulary.PETS):
            yield {name, at}, _mention(tokens, name, name, relation)
    for match in _NAMED_THING.finditer(shapes):
        noun = max(at for at in range(*match.span()) if shapes[at] in "wu")
        relation = tokens[noun].text if match["owner"] == "M" else None
        yield {match.end() - 1}, _mention(tokens, match.end() - 1, match.end() - 1, relation)
    yield from _described(tokens, shapes)
    for match in re.finditer("[RO]", shapes):
        at = match.start()
        relation, is_a_modifier = _relation_at(tokens, shapes, at), shapes[at + 1 : at + 2] in ("R", "O")
        if relation and "'s " not in relation and relations.says_which(relation) and not is_a_modifier:
            start = tokens[_owner_of(shapes, at)].start
            yield {at}, Mention(relation=relation, start=start, end=tokens[at].end)


def _described(tokens: Sequence[Token], shapes: str) -> Iterator[tuple[set[int], Mention]]:
    for match in _EXPLAINED.finditer(shapes):
        name = match.start()
        yield {name}, _mention(tokens, name, name, tokens[match.end() - 2].text)
    for match in _FROM_SOMEWHERE.finditer(shapes):
        name, place = match.start(), tokens[match.end() - 1].text
        is_sure = place in _WHERE_PEOPLE_MEET
        if tokens[name + 1].text in ("from", "in", "at") and (is_sure or name == 0):
            yield {name}, replace(_mention(tokens, name, name, f"from {place}"), is_sure=is_sure)


def _named_after(
    tokens: Sequence[Token], shapes: str, match: re.Match[str]
) -> Iterator[tuple[set[int], Mention]]:
    at, names = match.start(), [place for place in range(*match.span("names")) if shapes[place] == "N"]
    names = names if shapes[at] == "P" else names[:1]
    relation, following = _relation_at(tokens, shapes, at), shapes[names[-1] + 1 :][:1]
    # Neither "my brother is Dan's friend" nor "I told my mum, Leeds is lovely" names anybody.
    if match["loosely"] and (following == "S" or (match["loosely"] == "," and following in ("I", "h"))):
        return
    if relation or shapes[at] != "O":
        for name in names:
            first = _owner_of(shapes, at) if name == names[0] and relation else name
            yield {name, at} if name == names[0] else {name}, _mention(tokens, first, name, relation)


def _relation_at(tokens: Sequence[Token], shapes: str, at: int) -> str | None:
    """Returns the relation to the speaker that the word at this place gives, if any."""
    word, owner = tokens[at].text.lower(), _OWNER.search(shapes, max(0, at - 5), at)
    word = relations.PLURALS.get(word, word)
    if at and tokens[at - 1].text.lower() in relations.QUALIFIERS:
        word = f"{tokens[at - 1].text.lower()} {word}"
    between = range(owner.start(), at) if owner else ()
    if any(shapes[each] == "x" and tokens[each].text not in ("very", "next") for each in between):
        owner = None
    if shapes[max(0, at - 3) : at] == "MR&":
        return word
    if owner and owner["another"]:
        return f"{tokens[owner.start()].text}'s {word}"
    if shapes[at] == "O":
        return word if owner and owner["own"] == "M" else None
    is_the_speakers = owner and owner["own"] is not None
    if owner and owner["own"] in ("hA", "VA", "&A"):
        is_the_speakers = _is_what_the_speaker_has(tokens, shapes, owner.start())
    is_named_by_it = tokens[at].text[0].isupper() and shapes[at - 1 : at] != "N"
    return word if is_the_speakers or (is_named_by_it and word not in vocabulary.PETS) else None


def _is_what_the_speaker_has(tokens: Sequence[Token], shapes: str, verb: int) -> bool:
    """As in "I have a dog", and neither in "Dan has a dog" nor in "I do not have a dog"."""
    having = re.search(r"(?:^|i)[xh]?[hV]$|i[xh]?[hV][^.i]*&$", shapes[: verb + 1])
    return bool(having) and (not verb or tokens[verb - 1].text not in ("not", "you"))


def _owner_of(shapes: str, at: int) -> int:
    owner = _OWNER.search(shapes, max(0, at - 5), at)
    return owner.start() if owner and owner["own"] == "M" else at


def _by_name(tokens: Sequence[Token], shapes: str) -> Iterator[tuple[set[int], Mention]]:
    for at, token in enumerate(tokens):
        is_a_place_or_thing = at and tokens[at - 1].text.lower() in _PLACES_AND_THINGS
        if token.shape in "Ncu" and (not is_a_place_or_thing or shapes[at + 1 : at + 2] == "S"):
            mention = _mention(tokens, at, at, None)
            yield {at}, replace(mention, is_sure=token.shape == "N" and _is_a_person(tokens, shapes, at))


def _is_a_person(tokens: Sequence[Token], shapes: str, at: int) -> bool:
    """A capital letter alone is no sign: "Dan moved" and "lunch with Dan" are, "Python is fast" is not."""
    name, last = tokens[at].text, at + 2 * shapes.startswith("&N", at + 1)
    after = shapes[last + 1 : last + 5]
    if name[0] == "<" or name_words(name, titles=True)[0] in TITLES:
        return True
    if name.isupper():
        return False
    before = {token.text.lower() for token in tokens[max(0, at - 3) : at]}
    if shapes[at - 1 : at] == "W" and (tokens[at - 1].text != "with" or before & _COMPANY):
        return True
    is_subject = _OPENING.fullmatch(shapes[:at]) or shapes[at - 1] in ".&"
    said = {token.text.lower() for token in tokens[last + 1 : last + 5]}
    is_personal = re.match("[xw]?V|&i|(?:S|hA)w?[RP]", after) or (
        said & _SAID_OF_PEOPLE and after[0] in "IShw"
    )
    return bool(is_subject and is_personal)


def _is_topic(tokens: Sequence[Token], shapes: str, mention: Mention, last: int) -> bool:
    """Whether the mention opens the statement, or ends one such as "Our treasurer is Kai"."""
    first = next(at for at, token in enumerate(tokens) if token.start >= mention.start)
    if _OPENING.fullmatch(shapes[:first]):
        is_addressed = not mention.relation and _AFTER_AN_ADDRESS.match(shapes, last + 1)
        return not (is_addressed or shapes.startswith("&i", last + 1))
    is_impersonal = _SELF.isdisjoint(fold(token.text) for token in tokens[:first])
    return is_impersonal and shapes[first - 1] == "I" and shapes[last + 1 :] in ("", ".")


def _mention(tokens: Sequence[Token], first: int, name_at: int, relation: str | None) -> Mention:
    name, by_id = tokens[name_at].text, PLATFORM_MENTION.fullmatch(tokens[name_at].text)
    return Mention(
        name=None if by_id else name.removeprefix("@"),
        relation=relation,
        speaker_id=by_id["id"] if by_id else None,
        start=tokens[first].start,
        end=tokens[name_at].end,
    )
