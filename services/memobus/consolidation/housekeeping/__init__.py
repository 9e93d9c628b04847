"""Upkeep: merging, ageing, the cap and retention."""
