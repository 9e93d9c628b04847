"""Turns the operations in an LLM's answer into verdicts, dropping those that a speaker may not give."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from memobus import metrics
from memobus.extraction.llm.background import Background, KnownMemory
from memobus.extraction.llm.evidence import SupportedFact
from memobus.memories.candidate import Candidate, Verdict, Verdicts
from memobus.memories.candidate_store import wording_id
from memobus.memories.statements import statement_key
from memobus.memories.topics import Topics
from memobus.redaction.mentions import Wording
from memobus.text.terms import terms


def with_verdicts(
    facts: Sequence[SupportedFact], background: Background, names: Iterable[str], model: str
) -> list[Candidate]:
    """Returns the facts' candidates with their verdicts, in the order in which they were said."""
    topics = Topics([*background.known, *(each.candidate for each in facts)], names)
    kept = sorted(_not_withheld(facts, topics), key=lambda each: each.number)
    told = [
        (each.fact.id, _as_known(each.candidate, background))
        for each in kept
        if each.candidate.intent == "remember"
    ]
    by_id = dict(told) | background.known_by_id
    shown = [*background.known, *(known for _, known in told)]
    found: dict[Candidate, Verdicts] = {}
    for each in kept:
        # A known memory that was said after this fact is left for consolidation to compare with it.
        seen = [one for one in shown if one.said_at <= each.candidate.said_at or not one.candidate_id]
        targets = _targets(each, by_id, seen)
        verdicts = _verdicts(each, targets, background, topics)
        candidate = _citing_what_it_restates(each, targets, verdicts)
        effects = {one.wording: Verdict(one.wording, "compatible") for one in seen}
        before = found[candidate].effects if candidate in found else ()
        effects |= {one.wording: one for one in (*before, *verdicts) if one.effect != "compatible"}
        is_open = each.candidate.intent == "forget" or (each.fact.op != "add" and not each.fact.targets)
        seen_up_to = 0 if is_open else background.seen_up_to
        found[candidate] = Verdicts(model=model, effects=(*effects.values(),), seen_up_to=seen_up_to)
    return [replace(candidate, verdicts=verdicts) for candidate, verdicts in found.items()]


def _not_withheld(facts: Sequence[SupportedFact], topics: Topics) -> list[SupportedFact]:
    """Drops each fact that its own message asks to have forgotten, since a model may list it as both."""
    requests = [each for each in facts if each.candidate.intent == "forget"]

    def is_withheld(told: SupportedFact) -> bool:
        return any(
            told.fact.id in request.fact.targets or topics.adds_nothing(request.candidate, told.candidate)
            for request in requests
            if request.number == told.number
        )

    return [each for each in facts if each.candidate.intent == "forget" or not is_withheld(each)]


def _as_known(candidate: Candidate, background: Background) -> KnownMemory:
    return KnownMemory(
        candidate_id=0,
        wording=wording_id(candidate.subject, background.agent_id, candidate.text),
        text=candidate.text,
        said_at=candidate.said_at,
        kind=candidate.kind,
        subject=candidate.subject,
        about=[candidate.about] if candidate.about else [],
        agent_id=background.agent_id,
        predicate=candidate.predicate,
        keywords=candidate.keywords,
        sources=candidate.sources,
    )


def _targets(
    supported: SupportedFact, by_id: Mapping[str, KnownMemory], seen: Sequence[KnownMemory]
) -> list[KnownMemory]:
    """Ignores ids that were not offered. A request also targets whatever it repeats word for word."""
    new = supported.candidate
    named = [by_id[each] for each in dict.fromkeys(supported.fact.targets) if each in by_id]
    if new.intent == "forget":
        named += [each for each in seen if statement_key(each.text) == statement_key(new.text)]
    return [each for each in named if supported.fact.op == "add" or each.said_at <= new.said_at]


def _verdicts(
    supported: SupportedFact, targets: Sequence[KnownMemory], background: Background, topics: Topics
) -> list[Verdict]:
    new = supported.candidate
    if new.intent == "remember" and supported.fact.op in ("add", "forget"):
        own = [one for one in targets if (one.subject, one.agent_id) == (new.subject, background.agent_id)]
        return [Verdict(one.wording, "same") for one in own if topics.adds_nothing(new, one)]
    allowed = [each for each in targets if _may_change(supported, each, background)]
    related = [each for each in allowed if topics.are_related(new, each)]
    metrics.CANDIDATES_REJECTED.labels("wrong_target").inc(len(targets) - len(related))
    if len(allowed) == 1 and not related and new.intent == "remember":
        return [Verdict(allowed[0].wording, "updates")]
    return [Verdict(each.wording, "ends") for each in related]


def _citing_what_it_restates(
    supported: SupportedFact, targets: Sequence[KnownMemory], verdicts: Sequence[Verdict]
) -> Candidate:
    """An update that repeats an old name or number cites the old sources, so it is deleted with them."""
    new = supported.candidate
    if supported.fact.op != "update":
        return new
    carried = (
        set(terms(new.text))
        - set(terms(supported.turn.content))
        - set(terms(supported.turn.speaker_name or ""))
    )
    sources = [
        source
        for each in targets
        if Verdict(each.wording, "ends") in verdicts
        and each.subject == new.subject
        and carried & Wording.of(each.text, "en").revealing_terms
        for source in each.sources
    ]
    return replace(new, sources=tuple(dict.fromkeys([*sources, *new.sources])))


def _may_change(supported: SupportedFact, target: KnownMemory, background: Background) -> bool:
    new = supported.candidate
    is_own = target.subject == new.subject
    if new.intent == "forget":
        return not background.in_group or (
            new.subject is not None and new.subject in (target.subject, *target.about)
        )
    # Other agents would lose a memory that they share, and could not see what took its place.
    if target.agent_id != background.agent_id:
        return False
    if target.kind == "instruction" and background.in_group:
        return is_own
    return (
        is_own
        or supported.turn.role == "user"
        or (supported.turn.role == "assistant" and bool(background.instructions))
    )
