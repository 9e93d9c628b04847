"""Threads: renamed, archived, closed and deleted."""
