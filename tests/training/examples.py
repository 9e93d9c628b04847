"""The labelled sentences that the local extractor's classifier learns from."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from pathlib import Path

from memobus.extraction.local.answers import question_before
from memobus.extraction.local.trimming import without_lead_in
from memobus.extraction.turns import Turn
from memobus.memories.description import predicate_of
from memobus.text.sentences import split_sentences
from tests.training.memora import Session

HERE = Path(__file__).parent
# Memora has many more sentences than the lists here, and they are much alike.
MEMORA_WEIGHT = 0.3
VARIATION_WEIGHT = 0.5
NAMES = ("Aiko", "Bram", "Chidi", "Dalia", "Emre", "Freya", "Goran", "Hugo")
ACT_OF_HEADING = {
    "questions": "question",
    "requests": "request",
    "hand-overs": "hand_over",
    "make-believe": "make_believe",
    "hypotheticals": "supposition",
    "passing states": "mood",
    "fragments": "fragment",
}
MOST_CHOICES = 30
# In the lines before it, the last two columns may only talk of forgetting.
FIRST_WITH_FOUR_REQUESTS = 150
CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")
BEFORE_A_QUESTION = ("and ", "so ", "by the way, ", "before I suggest anything, ", "just to check, ", "")
AFTER_A_QUESTION = ("", "", " these days", " at the moment", ", if I may ask", ", by the way")
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y)\b")
ATTRIBUTE = re.compile(r"(?:my|our|the) (?P<name>[\w' ]{2,30}?) (?:is|are) (?P<value>[^,]{2,30}?)\.?$", re.I)
ORDER = re.compile(
    r"(?:use|don'?t|always|never|write|call|give|be|please|keep|just|when(?:ever)?|talk|reply|put|explain|end|answer"
    r"|sign|show|remind|quiz|avoid|assume|ask|address|wrap|warn|treat|translate|tell|stay|start|spell|respond|round"
    r"|refer|output|limit|leave|include|format|correct|comment|cite|check|bold|add|act) (?!got|\w+ed\b)",
    re.I,
)
ABOUT_THE_ASSISTANT = re.compile(r"\b(?:you|your|answers|replies|please)\b|^no ", re.I)
ASKS_FOR_SOMETHING = re.compile(r"\b(?:can|could|would) you\b|\b(?:please|remove|delete)\b", re.I)
HABIT = re.compile(r"I(?P<be>'m| am)? (?!\w+ed\b|\w+n't\b)(?P<rest>[^,]{3,50}?)\.?$")


@dataclass(frozen=True)
class Example:
    """A head learns only from the examples that have a value for it."""

    text: str
    keep: bool | None = None
    change: bool | None = None
    act: str | None = None
    label: str | None = None
    weight: float = 1
    is_no_instruction: bool = False
    """All that is known of its label."""
    request: str | None = None
    """One of the classifier's `REQUESTS`, or "none" if it only looks like one."""


@dataclass(frozen=True)
class Answer:
    question: str
    text: str
    keep: bool
    weight: float = 1


def read_groups() -> list[list[str]]:
    """A fact, two sentences that end it, and two that do not, where all are in a speaker's own words."""
    lines = _lines("changes/groups.tsv")
    return [
        line.split("\t") for line in lines if not re.search(r'(?:^|\t)(?:Asked "|(?:The u|U)ser\b)', line)
    ]


def sentence_examples(sessions: list[Session], groups: list[list[str]]) -> list[Example]:
    listed = list(_listed())
    varied = [*_variations(listed), *_run_together(listed), *_own_questions(listed, groups)]
    return list(
        dict.fromkeys(
            [*listed, *varied, *_of_groups(groups), *_of_lives(), *_of_memora(sessions), *request_examples()]
        )
    )


def request_examples() -> list[Example]:
    listed = [each.split("\t") for line in _lines("requests.tsv") for each in _choices(line)]
    named = [
        ("forget", text)
        for line in _lines("changes/forgetting.tsv")[FIRST_WITH_FOUR_REQUESTS:]
        for text in line.split("\t")[1:]
    ]
    return [
        *(Example(text, request=request, weight=2) for request, text in listed),
        *(Example(_sloppy(text).rstrip("."), request=request) for request, text in listed),
        *(Example(text, request=request, weight=0.4) for request, text in named),
    ]


def answer_examples(sessions: list[Session], groups: list[list[str]]) -> list[Answer]:
    chance, sections = random.Random(0), _sections("answers.txt")
    listed = [
        Answer(question, answer, heading == "keep")
        for heading in ("keep", "skip")
        for question, *answers in (line.split("\t") for line in sections[heading])
        for answer in answers
    ]
    derived = [Answer(*pair, True, 0.15) for group in groups for pair in _as_exchange(group[0], chance)]
    worthless = [
        *sections["evasions"] * 8,
        *(each.text for each in list(_listed())[::3] if not each.keep and each.act != "fragment"),
    ]
    personal = [each.question for each in listed if each.keep]
    evaded = [Answer(chance.choice(personal), text, False, 0.3) for text in worthless]
    idle = [each.question for each in listed if not each.keep]
    unasked = [Answer(chance.choice(idle), each.text, False, 0.3) for each in listed * 2 if each.keep]
    return [
        *listed,
        *(_reworded(each, chance) for each in listed * 2),
        *derived,
        *evaded,
        *unasked,
        *_answers_of_memora(sessions),
    ]


def _reworded(answer: Answer, chance: random.Random) -> Answer:
    asked = answer.question[0].lower() + answer.question[1:-1]
    question = f"{chance.choice(BEFORE_A_QUESTION)}{asked}{chance.choice(AFTER_A_QUESTION)}?"
    text = chance.choice([answer.text.lower(), answer.text.capitalize()]) + chance.choice(
        ["", "", ", actually"]
    )
    return Answer(question, text, answer.keep, VARIATION_WEIGHT)


def _lines(name: str) -> list[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def _sections(name: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for line in _lines(name):
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), [])
        else:
            section += _choices(line)
    return sections


def _choices(line: str) -> list[str]:
    """The line, or up to `MOST_CHOICES` of those that its {one|another} stand for."""
    parts = [part.split("|") if index % 2 else [part] for index, part in enumerate(CHOICE.split(line))]
    lines = ["".join(chosen) for chosen in product(*parts)]
    return random.Random(line).sample(lines, min(len(lines), MOST_CHOICES))


def _listed() -> Iterator[Example]:
    for label, lines in _sections("keep.txt").items():
        for line in lines:
            may_replace = label in ("instruction", "preference", "name") or predicate_of(line)
            yield Example(line, True, True if may_replace else None, "statement", label)
    for heading, lines in _sections("skip.txt").items():
        act = ACT_OF_HEADING.get(heading, "statement")
        yield from (Example(line, False, heading == "remarks", act) for line in lines)


def _variations(examples: list[Example]) -> Iterator[Example]:
    """People run sentences together and address each other: a fact stays one, and chatter stays chatter."""
    chance, chatter = random.Random(0), _sections("skip.txt")["reactions"]
    for example in examples:
        bare = example.text.rstrip(".!")
        varied = [_sloppy(bare)]
        if example.act == "statement":
            varied.append(_joined(bare, chance.choice(chatter), chance))
        if not example.keep:
            varied.append(f"{bare}, {chance.choice(NAMES)}!" if example.act == "statement" else f"ok {bare}")
        yield from (replace(example, text=text, weight=VARIATION_WEIGHT) for text in varied)


def _run_together(examples: list[Example]) -> Iterator[Example]:
    """Two moods are a mood, and two hand-overs a hand-over."""
    chance = random.Random(0)
    moods, hand_overs = ([each for each in examples if each.act == act] for act in ("mood", "hand_over"))
    for alike in (moods, hand_overs):
        for example in alike:
            text = _joined(example.text.rstrip(".!"), chance.choice(alike).text, chance)
            yield replace(example, text=text, weight=VARIATION_WEIGHT)


def _own_questions(examples: list[Example], groups: list[list[str]]) -> Iterator[Example]:
    """A question about a fact has the fact's words, so only its opening can tell them apart."""
    chance = random.Random(0)
    for fact in [*(each.text for each in examples if each.keep), *(group[0] for group in groups[::3])]:
        if match := ATTRIBUTE.match(fact):
            opening = chance.choice(["what is", "whats", "who is", "when is", "where is"])
            text = f"{opening} my {match['name']}"
        elif match := HABIT.match(fact):
            opening = chance.choice(["", "", "why ", "since when ", "how long "])
            verb = "am" if match["be"] else chance.choice(["do", "should", "can"])
            text = f"{opening}{verb} i {match['rest']}"
        else:
            continue
        yield Example(text, False, False, "question", weight=0.2)


def _of_groups(groups: list[list[str]]) -> Iterator[Example]:
    for fact, plain, oblique, alike, _ in ([*map(without_lead_in, group)] for group in groups):
        if ORDER.match(fact):
            yield Example(fact, True, True, "statement", "instruction", 2)
            yield Example(plain, True, True, "statement", "instruction", VARIATION_WEIGHT)
            yield Example(oblique, None, True, "statement")
            continue
        has_one_value = ATTRIBUTE.match(fact) or predicate_of(fact)
        for text, keep, change in (
            (fact, True, bool(has_one_value) or None),
            (plain, None, True),
            (oblique, None, True),
        ):
            is_no_instruction = not (ORDER.match(text) or ABOUT_THE_ASSISTANT.search(f"{fact} {text}"))
            yield Example(text, keep, change, "statement", is_no_instruction=is_no_instruction)
        # The plain one often states the new fact, and a fact is often typed without its "I".
        if predicate_of(plain):
            yield Example(plain, keep=True, weight=VARIATION_WEIGHT)
        if fact.startswith(("I'm ", "I've ", "My ")) and fact.count(" ") > 2:
            yield Example(fact.partition(" ")[2], True, None, "statement", weight=0.3)
        # It does not end this fact, but is worded like one that ends another.
        yield Example(alike, change=True, weight=0.3)


def _of_lives() -> Iterator[Example]:
    """Nothing changes in them, but a home or a job that is stated there could end another."""
    for line in _lines("changes/lives.txt"):
        if not predicate_of(line) and not ATTRIBUTE.match(line):
            yield Example(line, change=False, weight=0.2)


def _of_memora(sessions: Iterable[Session]) -> Iterator[Example]:
    """Memora marks turns, not sentences, so a marked turn gives only the sentence that surely states it."""
    for session in sessions:
        yield from _ordinary_requests(session)
        for turn in _small_talk(session):
            for text in _sentences(turn.content):
                if turn.role == "user" and not text.endswith("?"):
                    yield Example(text, False, False)
                elif turn.role == "user" and text.startswith(("Wh", "How", "Is", "Are", "Do")):
                    yield Example(text, False, False, "question", weight=0.1)
                elif not text.endswith("?") and turn.id % 2 == 0:
                    yield Example(text, False, False, weight=0.1)
        first = next((turn for turn in session.turns if turn.id in session.stating), None)
        if first and (label := _label_of(session)):
            stating = [
                text for text in _sentences(first.content) if FIRST_PERSON.search(text) and "?" not in text
            ]
            if stating:
                best = max(stating, key=lambda text: _overlap(text, session.details))
                change = True if label == "preference" else None
                yield Example(best, True, change, "statement", label, MEMORA_WEIGHT)


def _ordinary_requests(session: Session) -> list[Example]:
    said = [text for turn in session.conversation if turn.role == "user" for text in _sentences(turn.content)]
    return [
        Example(text, request="none", weight=VARIATION_WEIGHT)
        for text in said
        if ASKS_FOR_SOMETHING.search(text)
    ]


def _answers_of_memora(sessions: Iterable[Session]) -> Iterator[Answer]:
    for session in sessions:
        for before, turn in pairwise(_small_talk(session)):
            if turn.role == "user" and (question := question_before(turn, [before], in_group=False)):
                yield Answer(question, split_sentences(turn.content)[0], False, 0.1)


def _small_talk(session: Session) -> list[Turn]:
    """A chat is small talk until shortly before its first marked turn, which those may lead into."""
    if session.type == "no_memory":
        return session.conversation
    return [turn for turn in session.conversation if turn.id < min(session.stating, default=0) - 4]


def _label_of(session: Session) -> str | None:
    if session.type != "activity":
        return "preference" if session.type == "preference" else "context"
    if session.operation != "add" or "category" not in session.details:
        return None
    return "context" if re.search("todo|calendar", session.details["category"]) else "event"


def _overlap(text: str, details: dict) -> int:
    named = f"{details.get('item')} {details.get('old_item', '')}".lower()
    return len(set(re.findall(r"\w{2,}", text.lower().replace(",", ""))) & set(re.findall(r"\w{2,}", named)))


def _as_exchange(fact: str, chance: random.Random) -> Iterator[tuple[str, str]]:
    """The fact as the assistant would ask for it, with its answer."""
    if match := ATTRIBUTE.match(fact):
        yield f"What's your {match['name']}?", match["value"]
    elif match := HABIT.match(fact):
        rest = match["rest"].replace("my ", "your ")
        yield (
            f"{'Are' if match['be'] else 'Do'} you {rest}?",
            chance.choice(["yes", "no", "yeah", "nope", "yep"]),
        )


def _sentences(content: str) -> list[str]:
    return [without_lead_in(sentence) for sentence in split_sentences(content)]


def _joined(first: str, second: str, chance: random.Random) -> str:
    second = second if second.startswith(("I ", "I'")) else second[0].lower() + second[1:]
    return first + chance.choice([", and ", " - ", "; ", " and ", ", but ", ", "]) + second


def _sloppy(text: str) -> str:
    return text.lower().replace("'", "")
