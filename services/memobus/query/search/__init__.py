"""Finds memories, messages and summaries: Postgres retrieves likely ones, and pure functions rank them."""
