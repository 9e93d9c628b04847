"""Turns text into vectors: at once for a query, in batches for what is stored."""
