"""The manual's reference tables, which are drawn from the code.

A page holds one between `<!-- generated: NAME -->` and `<!-- end -->`, where NAME is a function here.
"""

import inspect
import json
import re
from typing import get_args

import typer
from prometheus_client.metrics import MetricWrapperBase
from pydantic_core import to_jsonable_python

from memobus import metrics as metrics_module
from memobus.client import AsyncSpace
from memobus.client.tools.catalogue import TOOLS
from memobus.contracts.base import Role
from memobus.contracts.operations import OPERATIONS
from memobus.contracts.settings import SpaceSettings
from memobus.launcher.cli import app
from memobus.settings import Settings

GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header, rows):
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [header, ["---"] * len(header), *rows])


def code(*names):
    return ", ".join(f"`{name}`" for name in names)


def first_sentence(text):
    return re.split(r"(?<=\.)\s+(?=[A-Z])", " ".join(text.split()))[0]


def operations():
    def roles(row):
        allowed = [role for role in get_args(Role) if role in row.roles]
        return ", ".join(f"{role}¹" if role == "user" and row.personal else role for role in allowed)

    rows = [[code(name), code(row.route), roles(row), row.summary] for name, row in OPERATIONS.items()]
    return table(["Operation", "HTTP", "Roles", "Does"], rows)


def tools():
    rows = [[code(name), first_sentence(tool.description)] for name, tool in TOOLS.items()]
    return table(["Tool", "What the model is told"], rows)


def metrics():
    rows = []
    for metric in vars(metrics_module).values():
        if isinstance(metric, MetricWrapperBase):
            (family,) = metric.describe()
            name = family.name + ("_total" if family.type == "counter" else "")
            rows.append([code(name), ", ".join(metric._labelnames), family.documentation])
    return table(["Metric", "Labels", "Measures"], rows)


def commands():
    rows = [
        [code(name), first_sentence(command.help), code(*getattr(command, "commands", []))]
        for name, command in typer.main.get_command(app).commands.items()
    ]
    return table(["Command", "Does", "Verbs"], rows)


def methods():
    rows = [
        [code(name), first_sentence(inspect.getdoc(method))]
        for name, method in (vars(AsyncSpace) | vars(AsyncSpace.__base__)).items()
        if not name.startswith("_")
    ]
    return table(["Method", "Does"], rows)


def _settings_table(model):
    """A setting without a description shares the row of the one before it."""
    groups = []
    for name, field in model.model_fields.items():
        if field.description:
            groups.append((field.description, {}))
        groups[-1][1][name] = to_jsonable_python(field.default)

    def shown(defaults):
        return code(*(json.dumps(default) for default in defaults.values() if default not in (None, [])))

    rows = [[code(*defaults), shown(defaults), description] for description, defaults in groups]
    return table(["Setting", "Default", "Meaning"], rows)


def settings():
    return _settings_table(Settings)


def space_settings():
    return _settings_table(SpaceSettings)


TABLES = {
    make.__name__: make for make in (operations, tools, metrics, commands, methods, settings, space_settings)
}


def with_tables(page):
    return GENERATED.sub(lambda found: found[1] + TABLES[found[2]]() + found[3], page)
