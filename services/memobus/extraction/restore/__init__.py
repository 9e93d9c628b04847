"""Takes back the summaries of an export."""
