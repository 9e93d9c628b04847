import ast
import re

import pytest

from memobus.contracts import wire
from memobus.contracts.errors import Conflict, Forbidden, MemobusError, Unauthorized, Unavailable
from memobus.contracts.memories import UpdateMemory
from memobus.gateway.dashboard.wording import explain, import_advice
from tests.support.doors import ROOT


@pytest.mark.parametrize(
    "error",
    [
        Unauthorized("the token has expired; get a new one from tokens.create"),
        Forbidden("in a group, settings.update needs the tenant's key"),
        Conflict("memory is off in this space; turn it on with settings.update"),
        Conflict("the tenant exists; keys.create makes it another key"),
        Unavailable("memories.list got no answer within 30 s"),
    ],
)
def test_an_error_names_nothing_of_the_api(error):
    assert re.fullmatch(r"([A-Z][\w ,-]+\. ?)+", explain(error)) and "_" not in explain(error)


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"kind": "gossip"}, "Kind: choose one from the list."),
        ({"tags": ["x" * 300]}, "Tags: it should have at most 256 characters."),
        ({"text": " "}, "Text: cannot be blank."),
    ],
)
def test_a_refused_field_goes_by_its_label(fields, text):
    with pytest.raises(MemobusError) as refusal:
        wire.validate(UpdateMemory, {"id": "0" * 32} | fields)
    assert explain(refusal.value) == text


def test_no_advice_of_the_importer_keeps_an_option_of_the_command_line():
    # The dashboard always names the space and only known fields and roles, and so never gets this advice.
    unreachable = ("--me says", "--column {field}", "--role ...=")
    for path in (ROOT / "shared/memobus/formats").rglob("*.py"):
        for text in texts_in(ast.parse(path.read_text())):
            if re.search("--[a-z]", text) and not text.startswith(unreachable):
                assert not re.search("--[a-z]", import_advice(text)), text


def texts_in(node):
    if isinstance(node, ast.JoinedStr):
        yield "".join(
            part.value if isinstance(part, ast.Constant) else ast.unparse(part) for part in node.values
        )
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)
