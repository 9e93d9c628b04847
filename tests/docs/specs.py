"""`python -m tests.docs.specs` writes the OpenAPI and AsyncAPI documents into docs/."""

import json
from pathlib import Path

from memobus.gateway.api.asyncapi import asyncapi_document
from memobus.gateway.api.openapi import openapi_document

DOCS = Path(__file__).parents[2] / "docs"
SPECS = {DOCS / "openapi.json": openapi_document, DOCS / "asyncapi.json": asyncapi_document}

if __name__ == "__main__":
    for path, document in SPECS.items():
        path.write_text(json.dumps(document(), indent=1) + "\n")
