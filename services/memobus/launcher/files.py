"""Files that hold credentials."""

import os
import tempfile
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from memobus.launcher.errors import CommandError

Model = TypeVar("Model", bound=BaseModel)


def read_private(path: Path, model: type[Model]) -> Model:
    """Read a JSON file into a model, or return the model's defaults if there is no file."""
    try:
        return model.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return model()
    except ValidationError as error:
        raise CommandError(f"{path} is damaged. Restore it from a backup.") from error
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}. Run this as the file's owner.") from error


def write_private(path: Path, text: str) -> None:
    """Write a file that only its owner can read, and that no reader ever sees half written."""
    draft = None
    try:
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        if draft is not None:
            Path(draft).unlink(missing_ok=True)
