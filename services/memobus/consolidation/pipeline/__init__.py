"""From candidates to memories: the jobs, and their SQL."""
