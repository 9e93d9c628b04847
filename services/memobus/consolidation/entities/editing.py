"""What a person's changes do to an entity's labels."""

from collections.abc import Sequence

from memobus.contracts.errors import Conflict
from memobus.memories.entities import Label, StoredEntity, describe
from memobus.text.names import name_words


def rename(entity: StoredEntity, name: str, reader: str | None) -> None:
    """A name that was typed before goes. One from a memory stays as an alias, so that it still links."""
    old = describe(_visible(entity, reader)).name
    if name != old:
        typed = [
            each for each in _visible(entity, reader) if each.source == "person" and each[:2] == ("name", old)
        ]
        entity.labels = [each for each in entity.labels if each not in typed]
        _put_first(entity, Label("name", name, None, reader, "person"), reader)


def set_relation(entity: StoredEntity, relation: str, reader: str | None) -> None:
    shown = describe(_visible(entity, reader))
    if relation != (shown.relation or ""):
        _drop(entity, [each for each in _visible(entity, reader) if each.kind == "relation"])
        if relation:
            entity.labels.insert(0, Label("relation", relation, shown.subject, reader, "person"))


def set_aliases(entity: StoredEntity, aliases: Sequence[str], reader: str | None) -> None:
    """An alias that it has already is left as it is, and so still goes with the memories that gave it."""
    name = describe(_visible(entity, reader)).name
    wanted = {_spelling(each): each for each in [*filter(None, [name]), *aliases]}
    names = [each for each in _visible(entity, reader) if each.kind == "name"]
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
    """Choosing an alias types nothing new, so that name is still forgotten with its memories."""
    alike = [each for each in _visible(entity, reader) if each[:2] == label[:2]] or [label]
    entity.labels = [*alike, *(each for each in entity.labels if each not in alike)]


def _drop(entity: StoredEntity, labels: Sequence[Label]) -> None:
    kept = [each for each in entity.labels if each not in labels or each.source != "person"]
    entity.labels = [each._replace(is_dropped=True) if each in labels else each for each in kept]


def _visible(entity: StoredEntity, reader: str | None) -> list[Label]:
    return entity.labels_for([reader] if reader else None)


def _spelling(name: str) -> tuple[str, ...]:
    return name_words(name, titles=True)
