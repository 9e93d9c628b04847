"""How long the table `item_changes` can be relied on. Ingest trims it, and the query service reads it."""

from datetime import timedelta

CHANGES_KEPT_FOR = timedelta(hours=2)
# The other half allows for a transaction that commits long after it has noted a change.
CHANGES_COMPLETE_FOR = CHANGES_KEPT_FOR / 2
