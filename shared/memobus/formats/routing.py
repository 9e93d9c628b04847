"""Decides whose space each record goes to, so that no import mixes two people's data."""

from dataclasses import replace

from memobus.formats.context import as_object
from memobus.formats.items import Item, RecordItem, Skipped, Space, Unreadable, left_out
from memobus.formats.options import ImportOptions

_NAMED_IN_ERRORS = 5


class Router:
    """Like `TimeReader`, it learns from the first pass, and its routes are provisional until `settle`."""

    def __init__(self, options: ImportOptions) -> None:
        self._chosen = options.space
        self._only = options.only
        self._owners: dict[Space, None] = {}
        self._has_ownerless = False

    def route(self, item: Item) -> Item:
        """Return the item with its destination as `owner`, or a `Skipped` that says why it stays out."""
        if isinstance(item, Skipped):
            return item
        if item.owner is None:
            self._has_ownerless = True
            return replace(item, owner=self._chosen)
        self._owners[item.owner] = None
        if self._only not in (None, item.owner.id):
            return left_out(item.place, f"not about {self._only}")
        space = self._chosen or item.owner
        if isinstance(item, RecordItem) and space != item.owner:
            return _for_new_owner(item, item.owner, space)
        return replace(item, owner=space)

    def settle(self) -> None:
        if self._only is None and self._chosen in self._owners:
            self._only = self._chosen.id if self._chosen else None
        taken = [owner for owner in self._owners if self._only in (None, owner.id)]
        if self._only is not None and not taken:
            raise Unreadable(f"The file holds nothing of {self._only}{self._listing()}.", field="only")
        if self._chosen is None and self._has_ownerless:
            raise Unreadable(
                "The file does not say whose it is. Pass --user ID or --group ID.", field="space"
            )
        if self._chosen is not None and len(taken) > 1:
            raise Unreadable(
                f"The file is about several people or groups{self._listing()}."
                f" Leave out --{self._chosen.kind} to give each their own space,"
                " or choose one with --only ID.",
                field="only",
            )

    def _listing(self) -> str:
        names = [str(owner) for owner in self._owners]
        more = ", ..." if len(names) > _NAMED_IN_ERRORS else ""
        return f" ({', '.join(names[:_NAMED_IN_ERRORS])}{more})" if names else ""


def _for_new_owner(item: RecordItem, old: Space, new: Space) -> Item:
    """Rewrite a record for a new space, so that what was said by its person carries their new id."""
    record = dict(item.record)
    if record.get("group_id"):
        return left_out(item.place, f"said in a group as {old}, and this import is for {new}")
    if old.kind == new.kind == "user":
        if record.get("subject") == old.id:
            record["subject"] = new.id
        if as_object(record.get("speaker")).get("id") == old.id:
            record["speaker"] = record["speaker"] | {"id": new.id}
    return RecordItem(item.place, record, new)
