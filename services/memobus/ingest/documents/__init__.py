"""Markdown knowledge that callers put into a space."""
