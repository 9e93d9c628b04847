"""The stages, and the jobs that one of them asks of another. A stage names its private jobs itself."""

from dataclasses import dataclass
from typing import Literal, get_args

Stage = Literal["ingest", "extraction", "embedding", "consolidation"]
STAGES: tuple[Stage, ...] = get_args(Stage)


@dataclass(frozen=True)
class JobKind:
    stage: Stage
    task: str

    @property
    def name(self) -> str:
        """As it stands in the `jobs` table, and as a trigger passes it to `enqueue_job`."""
        return f"{self.stage}.{self.task}"


# Keyed by the thread's row id.
EMBED_PASSAGES = JobKind("embedding", "passages")
EXTRACT = JobKind("extraction", "extract")
SUMMARIZE = JobKind("extraction", "summarize")

# Keyed by the message's row id.
DESCRIBE_IMAGES = JobKind("extraction", "describe_images")
EXTRACT_MESSAGE = JobKind("extraction", "extract_message")
REINDEX_MESSAGE = JobKind("ingest", "reindex_message")

# One for the whole space.
REINDEX = JobKind("ingest", "reindex")
EMBED_CANDIDATES = JobKind("embedding", "candidates")
EMBED_MEMORIES = JobKind("embedding", "memories")
EMBED_SUMMARIES = JobKind("embedding", "summaries")
CONSOLIDATE = JobKind("consolidation", "consolidate")
# Finds the mentions of what an older release had forgotten or ended. A migration asks for it by name.
REDACT = JobKind("consolidation", "redact")
# Links the memories that wait for it, and tends the entities. A migration and triggers ask for it by name.
LINK_ENTITIES = JobKind("consolidation", "link_entities")
# While the embedding model is away, memories are made at once, and judged when it is back.
SETTLE_UNJUDGED = JobKind("consolidation", "settle_unjudged")
