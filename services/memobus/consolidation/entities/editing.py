"""What a person's changes do to an entity's labels."""

from collections.abc import Sequence

from memobus.contracts.errors import Conflict
from memobus.memories.entities import Label, StoredEntity, display_names
from memobus.text.names import name_words


def rename(entity: StoredEntity, name: str, reader: str | None) -> None:
    """An old name that a person typed is dropped. One from a memory becomes an alias, so it still links."""
    visible = entity.visible_to(reader)
    if name != (old := display_names(visible).name):
        typed = [each for each in visible if (each.kind, each.text, each.source) == ("name", old, "person")]
        entity.labels = [each for each in entity.labels if each not in typed]
        _put_first(entity, Label("name", name, None, reader, "person"), reader)


def set_relation(entity: StoredEntity, relation: str, reader: str | None) -> None:
    shown = display_names(entity.visible_to(reader))
    if relation != (shown.relation or ""):
        _drop(entity, [each for each in entity.visible_to(reader) if each.kind == "relation"])
        if relation:
            entity.labels.insert(0, Label("relation", relation, shown.subject, reader, "person"))


def set_aliases(entity: StoredEntity, aliases: Sequence[str], reader: str | None) -> None:
    """An alias that the entity has already is left alone, so it is still forgotten with its memories."""
    name = display_names(entity.visible_to(reader)).name
    wanted = {_spelling(each): each for each in [*filter(None, [name]), *aliases]}
    names = [each for each in entity.visible_to(reader) if each.kind == "name"]
    _drop(entity, [each for each in names if _spelling(each.text) not in wanted])
    known = {_spelling(each.text) for each in names}
    entity.labels += [
        Label("name", one, None, reader, "person") for key, one in wanted.items() if key not in known
    ]


def absorb(target: StoredEntity, source: StoredEntity) -> None:
    if target.speaker_id and source.speaker_id and target.speaker_id != source.speaker_id:
        raise Conflict("merge_into: these are two members of the group", field="merge_into")
    target.speaker_id = target.speaker_id or source.speaker_id
    target.add(source.labels)


def _put_first(entity: StoredEntity, label: Label, reader: str | None) -> None:
    """Reuses an equal label if there is one, so that the name is still forgotten with its memories."""
    alike = [each for each in entity.visible_to(reader) if each[:2] == label[:2]] or [label]
    entity.labels = [*alike, *(each for each in entity.labels if each not in alike)]


def _drop(entity: StoredEntity, labels: Sequence[Label]) -> None:
    """Deletes the labels that a person typed, and marks the others as dropped."""
    kept = [each for each in entity.labels if each not in labels or each.source != "person"]
    entity.labels = [each._replace(is_dropped=True) if each in labels else each for each in kept]


def _spelling(name: str) -> tuple[str, ...]:
    return name_words(name, titles=True)
