"""`python -m tests.docs.specs` writes the OpenAPI and AsyncAPI documents and the reference tables."""

import json
from pathlib import Path

from memobus.gateway.api.asyncapi import asyncapi_document
from memobus.gateway.api.openapi import openapi_document
from tests.docs.tables import with_tables

DOCS = Path(__file__).parents[2] / "docs"
SPECS = {DOCS / "openapi.json": openapi_document, DOCS / "asyncapi.json": asyncapi_document}
REFERENCE = sorted((DOCS / "reference").glob("*.md"))


def laid_out(value, depth=0):
    """One line for each route or schema, so that the files stay short and a diff names what changed."""
    compact = json.dumps(value)
    if depth == 3 or len(compact) < 1200 or not isinstance(value, dict):
        return compact
    lines = [
        f"{' ' * (depth + 1)}{json.dumps(key)}: {laid_out(item, depth + 1)}" for key, item in value.items()
    ]
    return "{\n" + ",\n".join(lines) + f"\n{' ' * depth}}}"


if __name__ == "__main__":
    for path, document in SPECS.items():
        path.write_text(laid_out(document()) + "\n")
    for page in REFERENCE:
        page.write_text(with_tables(page.read_text()))
