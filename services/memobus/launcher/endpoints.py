"""Where `memobus up` keeps its data, and the file there that tells other commands how to reach it."""

import json
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Annotated

import typer

from memobus.launcher.errors import CommandError

FILE_NAME = "endpoints.json"

DataDirOption = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        envvar="MEMOBUS_DATA_DIR",
        metavar="DIR",
        show_default="~/.local/share/memobus",
        help="The folder in which `memobus up` keeps its data.",
    ),
]


@dataclass(frozen=True)
class Endpoints:
    http_url: str
    api_key: str
    admin_key: str
    nats_url: str
    postgres_url: str


def resolve_data_dir(chosen: Path | None) -> Path:
    if chosen is not None:
        return chosen.expanduser().absolute()
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share").absolute() / "memobus"


def read_endpoints(data_dir: Path | None) -> Endpoints:
    """Read what `memobus up` wrote once it was ready. If it was killed, the file is stale."""
    path = resolve_data_dir(data_dir) / FILE_NAME
    try:
        written = json.loads(path.read_bytes())
        return Endpoints(**{field.name: written[field.name] for field in fields(Endpoints)})
    except FileNotFoundError as error:
        raise CommandError(
            f"memobus is not running on {path.parent}. Start `memobus up`, or pass --data-dir or --url."
        ) from error
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}. Run this as the file's owner.") from error
    except (ValueError, KeyError, TypeError) as error:
        raise CommandError(f"{path} is damaged. Restart `memobus up` to write it again.") from error


def write_endpoints(data_dir: Path, endpoints: Endpoints) -> None:
    from memobus.launcher.files import write_private  # which imports pydantic, too slow for --help

    write_private(data_dir / FILE_NAME, json.dumps(asdict(endpoints), indent=2) + "\n")
