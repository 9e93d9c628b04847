"""Runs the importer against a stand-in for the call, to see what a file becomes."""

import json
import zipfile
from dataclasses import dataclass, field

from memobus.contracts import operations
from memobus.contracts.transfer import Imported
from memobus.formats.importer import import_file
from memobus.formats.items import Space
from memobus.formats.options import ImportOptions
from memobus.formats.report import ImportReport

INES = Space("user", "ines")


@dataclass
class Sent:
    requests: list = field(default_factory=list)
    report: ImportReport | None = None

    async def __call__(self, operation, request):
        if operation is operations.MEMORIES_LIST:
            return operation.reply(items=[], total=0, next_cursor=None)
        body = request.model_dump(mode="json", exclude_unset=True)
        self.requests.append(body)
        return Imported(stored=len(body.get("messages") or body["records"]), duplicates=0)

    @property
    def items(self):
        """Each message or record, together with the rest of its request."""
        return [
            {key: value for key, value in body.items() if key not in ("messages", "records", "bulk")} | item
            for body in self.requests
            for item in body.get("messages") or body["records"]
        ]

    def column(self, name):
        return [item.get(name) for item in self.items]

    @property
    def faults(self):
        return {
            place: group.reason for group in self.report.skipped if group.faulty for place in group.places
        }


async def read(path, **options):
    sent = Sent()
    sent.report = await import_file(path, sent, ImportOptions(**{"space": INES, **options}))
    return sent


async def import_into(tenant, path, **options):
    """For real, over NATS."""

    async def call(operation, request):
        body = request.model_dump(mode="json", exclude_unset=True)
        return operation.reply.model_validate(await tenant.call(operation.name, **body))

    return await import_file(path, call, ImportOptions(**options))


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def json_lines(values):
    return "\n".join(map(json.dumps, values))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(content))
    return path


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return path
