"""An entity is an id and its labels, which are names and relations. What is shown follows from those."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from uuid import UUID, uuid4

from memobus.contracts.entities import MAX_ALIASES
from memobus.text.names import name_key, name_words
from memobus.text.relations import relation_key, shown_relation

LabelKind = Literal["name", "relation"]
LabelSource = Literal["memory", "person", "platform"]


class Label(NamedTuple):
    kind: LabelKind
    text: str
    # For a relation in a group, the speaker whose brother or dog the entity is.
    subject: str | None = None
    agent_id: str | None = None
    # A label from a memory lasts only as long as some memory that is not forgotten has it.
    source: LabelSource = "memory"
    # A person removed the label. It is kept as a marker, so that its memories do not bring it back.
    is_dropped: bool = False

    @property
    def identity(self) -> tuple[object, ...]:
        return self.kind, self.text, self.subject, self.agent_id, self.source


class DisplayNames(NamedTuple):
    name: str | None
    relation: str | None
    subject: str | None
    aliases: list[str]


@dataclass
class StoredEntity:
    id: UUID = field(default_factory=uuid4)
    speaker_id: str | None = None
    labels: list[Label] = field(default_factory=list)
    """In order of preference: the first name is its name, and the first relation its relation."""
    is_changed: bool = False
    """Whether it has changed since it was loaded, and so has to be saved."""

    @classmethod
    def from_row(cls, row: Any) -> "StoredEntity":
        return cls(row["id"], row["speaker_id"], [Label(**each) for each in row["labels"]])

    def labels_for(self, readers: Iterable[str | None] | None) -> list[Label]:
        """Returns the shared labels and those of these agents. With None, it returns every agent's."""
        visible = None if readers is None else {None, *readers}
        return [one for one in self.labels if not one.is_dropped and (not visible or one.agent_id in visible)]

    def visible_to(self, reader: str | None) -> list[Label]:
        """Returns the labels that this agent may know. A caller who is no agent may know all of them."""
        return self.labels_for([reader] if reader else None)

    def add(self, labels: Iterable[Label]) -> None:
        for label in labels:
            if all(label.identity != each.identity for each in self.labels):
                is_dropped = any(each.is_dropped and each[:3] == label[:3] for each in self.labels)
                self.labels.append(label._replace(is_dropped=is_dropped or label.is_dropped))
                self.is_changed = True

    def sync_memory_labels(self, said: Sequence[Label]) -> None:
        """Replaces the labels that came from memories with `said`, keeping the order of those that stay."""
        standing = {label.identity for label in said}
        self.labels = [each for each in self.labels if each.source != "memory" or each.identity in standing]
        self.add(said)


def labels_from_link(
    name: str | None, relation: str | None, subject: str | None, agent_id: str | None
) -> list[Label]:
    """Returns the labels that one memory's link gives to an entity."""
    labels = [Label("name", name or "", None, agent_id), Label("relation", relation or "", subject, agent_id)]
    return [label for label in labels if label.text]


def keys_of(entity: StoredEntity) -> set[str]:
    """Returns the keys by which the entity is looked up. Only a name's key has neither a space nor an @."""
    keys = {
        name_key(label.text) if label.kind == "name" else relative_key(relation_key(label.text))
        for label in entity.labels
    }
    return keys | (
        {member_key(entity.speaker_id), name_key(entity.speaker_id)} if entity.speaker_id else set()
    )


def relative_key(relation: str) -> str:
    return f"my {relation}"


def member_key(speaker_id: str) -> str:
    return f"@{speaker_id}"


def display_names(labels: Sequence[Label]) -> DisplayNames:
    """Chooses the name, relation and aliases to show. A capitalised spelling replaces a lower-case one."""
    names: dict[tuple[str, ...], str] = {}
    for label in labels:
        if label.kind == "name":
            known = names.setdefault(name_words(label.text, titles=True), label.text)
            if known.islower() and label.source == "memory":
                names[name_words(label.text, titles=True)] = label.text
    name, aliases = next(iter(names.values()), None), list(names.values())[1:]
    relation = next((label for label in labels if label.kind == "relation"), None)
    return DisplayNames(
        name,
        relation and shown_relation(relation.text),
        relation and relation.subject,
        aliases[:MAX_ALIASES],
    )
