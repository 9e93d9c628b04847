"""Makes messages searchable: splits them into passages, and stores those with their terms."""

from memobus.ingest.indexing.store import index_messages

__all__ = ["index_messages"]
