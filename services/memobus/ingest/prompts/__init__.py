"""Standing prompts, for a whole tenant or for one thread."""
