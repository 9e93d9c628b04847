"""Finds memories, messages and summaries: candidates come from Postgres, and pure functions rank them."""
