import json
import re
from functools import reduce

import pytest
import schemathesis

from memobus.contracts.operations import OPERATIONS
from memobus.gateway.api.asyncapi import asyncapi_document
from memobus.gateway.api.openapi import openapi_document
from tests.docs.specs import DOCS, SPECS

each_spec = pytest.mark.parametrize("path", SPECS, ids=lambda path: path.name)


@each_spec
def test_the_documents_in_docs_are_those_of_the_code(path):
    is_current = json.loads(path.read_text()) == SPECS[path]()
    assert is_current, "write it again with `make specs`"


@each_spec
def test_every_reference_resolves(path):
    document = SPECS[path]()
    references = set(re.findall(r'"\$ref": "#/([^"]+)"', json.dumps(document)))
    assert len(references) > len(OPERATIONS)
    for reference in references:
        assert reduce(dict.get, reference.split("/"), document), reference


def test_the_openapi_document_is_valid():
    schemathesis.openapi.from_dict(json.loads(json.dumps(openapi_document()))).validate()


def test_every_operation_is_described_for_both_doors_and_in_the_manual():
    manual = (DOCS / "reference" / "operations.md").read_text()
    for name, row in OPERATIONS.items():
        assert openapi_document()["paths"][row.path][row.method.lower()]["operationId"] == name
        assert asyncapi_document()["channels"][f"api.{name}"]["address"] == f"memobus.{{tenant}}.api.{name}"
        assert f"| `{name}` | `{row.route}` |" in manual
