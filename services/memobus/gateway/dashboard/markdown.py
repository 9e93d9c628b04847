"""Renders Markdown as HTML. Stored text can give only structure, never raw HTML, a link or an image."""

from markdown_it import MarkdownIt
from markupsafe import Markup

_IN_DOCUMENTS = ["heading", "list", "escape", "entity", "emphasis", "blockquote"]
_IN_REPLIES = [*_IN_DOCUMENTS, "backticks", "fence", "hr", "newline", "strikethrough", "table"]

_DOCUMENTS = MarkdownIt("zero").enable(_IN_DOCUMENTS)
_REPLIES = MarkdownIt("zero", {"breaks": True}).enable(_IN_REPLIES)


def document_html(text: str) -> Markup:
    return _html(_DOCUMENTS, text, top_heading=2)


def reply_html(text: str) -> Markup:
    return _html(_REPLIES, text, top_heading=3)


def reply_text(text: str) -> str:
    """Return the words without their markup, for an excerpt."""
    return reply_html(text).striptags()


def _html(parser: MarkdownIt, text: str, top_heading: int) -> Markup:
    tokens = parser.parse(text)
    for token in tokens:
        # A column's alignment is an inline style, which the content security policy forbids.
        token.attrs.pop("style", None)
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + top_heading - 1, 6)}"
    return Markup(parser.renderer.render(tokens, parser.options, {}))
