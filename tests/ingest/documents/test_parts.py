import pytest

from memobus.ingest.documents.parts import split_document
from memobus.text.passages import MAX_PASSAGE_LENGTH


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("No heading.", ["a.md\nNo heading."]),
        ("Intro\n# A\n## B\nb\n## C\nc\n# D\nd", ["a.md\nIntro", "A > B\nb", "A > C\nc", "D\nd"]),
        ("\ufeffTitle\r\n=====\r\ntext\r\n", ["Title\ntext"]),
        ("# A\n```sh\n# a comment\n```\n> # quoted", ["A\n```sh\n# a comment\n```\n> # quoted"]),
        ("---\ntitle: Help\n---\n# A\na", ["a.md\n---\ntitle: Help\n---", "A\na"]),
        ("# Hours\n## Closed on Sundays", ["Hours > Closed on Sundays\nClosed on Sundays"]),
        ("#\n\n", []),
    ],
)
def test_a_document_is_split_at_its_headings(text, parts):
    assert split_document("a.md", text) == parts


def test_each_passage_of_a_long_section_keeps_the_heading():
    sentences = [f"Rule {number} applies to every parcel." for number in range(100)]

    parts = [part.split("\n") for part in split_document("a.md", "# Rules\n" + " ".join(sentences))]

    assert {heading for heading, _ in parts} == {"Rules"}
    assert " ".join(body for _, body in parts) == " ".join(sentences)
    assert max(len(body) for _, body in parts) <= MAX_PASSAGE_LENGTH
