"""Turns what people said into candidates, keeping their own sentences."""

import re
from collections.abc import Sequence

from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.text.sentences import split_sentences

_FIRST_PERSON = re.compile(r"\b(?:I|my)\b", re.IGNORECASE)


def extract_locally(turns: Sequence[Turn]) -> list[Candidate]:
    """The candidates in `turns`. Each message is read alone, so batching never changes the result."""
    return [
        Candidate(
            text=sentence,
            kind="fact",
            category="personal",
            permanence="standard",
            subject=turn.speaker_id,
            sources=(turn.id,),
            said_at=turn.sent_at,
        )
        for turn in turns
        if turn.role == "user"
        for sentence in split_sentences(turn.content)
        if _FIRST_PERSON.search(sentence) and not sentence.endswith("?")
    ]
