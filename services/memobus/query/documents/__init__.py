"""`SOUL.md`, `MEMORY.md` and the daily logs, drawn from the store as Markdown."""
