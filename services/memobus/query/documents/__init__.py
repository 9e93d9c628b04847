"""Reads documents: those that were put, and `SOUL.md`, `MEMORY.md` and the daily logs, which it draws."""
