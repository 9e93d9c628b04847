"""Reads stored documents, and generates `SOUL.md`, `MEMORY.md` and the daily logs."""
