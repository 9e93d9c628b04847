"""Reading summaries."""
