"""`memobus notes`."""

from pathlib import Path
from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Agent, Yes, space_command
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError

# Lists the files that this command wrote, so that it overwrites no other file without asking.
MANIFEST = ".memobus-notes"


@space_command
async def notes(
    session: Session,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write them.")],
    agent: Agent = None,
    yes: Yes = False,
) -> None:
    """Write SOUL.md, MEMORY.md and a log for each day, as files fit for git."""
    from memobus.contracts.operations import DOCUMENTS_GET, DOCUMENTS_LIST

    drawn = await session.list_items(DOCUMENTS_LIST, None, drawn=True, agent_id=agent)
    names = [each.name for each in drawn.items]
    texts = {
        Path(name).name: (await session.call(DOCUMENTS_GET, name=name, agent_id=agent)).text for name in names
    }
    try:
        changes = _write(folder, texts, yes)
    except OSError as error:
        raise CommandError(
            f"Cannot write {error.filename}: {error.strerror}. Choose another folder."
        ) from error
    if session.as_json:
        terminal.print_json(changes)
    else:
        terminal.say(f"{folder}: " + ", ".join(f"{len(files)} {how}" for how, files in changes.items()) + ".")


def _write(folder: Path, texts: dict[str, str], yes: bool) -> dict[str, list[str]]:
    """Write the files that changed, and remove the logs of deleted days so that their text goes too."""
    manifest = folder / MANIFEST
    ours = {Path(name).name for name in manifest.read_text("utf-8").split()} if manifest.exists() else set()
    contents = {name: terminal.safe(text).encode() for name, text in texts.items()}
    present = {name: (folder / name).read_bytes() for name in contents if (folder / name).exists()}
    written = sorted(name for name, content in contents.items() if present.get(name) != content)
    if foreign := [name for name in written if name in present and name not in ours]:
        terminal.confirm(f"Overwrite {', '.join(foreign)} in {folder}, which memobus did not write?", yes=yes)
    folder.mkdir(parents=True, exist_ok=True)
    removed = sorted(ours - contents.keys())
    for name in removed:
        (folder / name).unlink(missing_ok=True)
    manifest.write_text("".join(f"{name}\n" for name in sorted(contents)), "utf-8")
    for name in written:
        (folder / name).write_bytes(contents[name])
    return {"written": written, "unchanged": sorted(contents.keys() - written), "removed": removed}
