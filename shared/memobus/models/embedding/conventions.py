"""How each family of embedding models is told a query from a document."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from memobus.settings import Settings


@dataclass(frozen=True)
class Marking:
    """What goes before each text, and what goes with the request."""

    prefix: str = ""
    arguments: Mapping[str, str] = field(default_factory=dict)

    @property
    def tag(self) -> str:
        """A suffix for the stored model name, since another marking gives vectors that cannot be compared."""
        if self == Marking():
            return ""
        return f"+{zlib.crc32(repr((self.prefix, sorted(self.arguments.items()))).encode()):08x}"


@dataclass(frozen=True)
class Convention:
    query: Marking = Marking()
    document: Marking = Marking()


def _argument(name: str, query: str, document: str | None = None) -> Convention:
    return Convention(Marking("", {name: query}), Marking("", {name: document} if document else {}))


def _prefix(query: str, document: str = "") -> Convention:
    return Convention(Marking(query), Marking(document))


# The first that is found in the model's name counts.
_CONVENTIONS = {
    # litellm sends Cohere's `search_document` unasked.
    r"^cohere/|^embed-|cohere\.embed": _argument("input_type", "search_query"),
    r"^voyage/": _argument("input_type", "query", "document"),
    r"^nvidia_nim/": _argument("input_type", "query", "passage"),
    r"^jina_ai/jina-embeddings-v[3-9]": _argument("task", "retrieval.query", "retrieval.passage"),
    r"embeddinggemma|gemini-embedding-2": _prefix("task: search result | query: ", "title: none | text: "),
    r"^(gemini|vertex_ai)/(gemini|text)-": _argument("task_type", "RETRIEVAL_QUERY", "RETRIEVAL_DOCUMENT"),
    r"qwen3-embedding|\be5-.*instruct": _prefix(
        "Instruct: Given a question, retrieve passages that answer it\nQuery: "
    ),
    r"\be5-(small|base|large)": _prefix("query: ", "passage: "),
    r"nomic-embed-text": _prefix("search_query: ", "search_document: "),
    r"bge-\w+-en|mxbai-embed-large": _prefix("Represent this sentence for searching relevant passages: "),
}


def convention_of(settings: Settings) -> Convention:
    name = settings.embedding_model.lower()
    known = next((each for family, each in _CONVENTIONS.items() if re.search(family, name)), Convention())
    return Convention(
        _with_prefix(known.query, settings.embedding_query_prefix),
        _with_prefix(known.document, settings.embedding_document_prefix),
    )


def _with_prefix(marking: Marking, chosen: str | None) -> Marking:
    # An empty variable counts as not set, so a word stands for it.
    return marking if chosen is None else replace(marking, prefix="" if chosen == "none" else chosen)
