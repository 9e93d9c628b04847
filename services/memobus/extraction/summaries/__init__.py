"""Rolling summaries and titles of threads."""
