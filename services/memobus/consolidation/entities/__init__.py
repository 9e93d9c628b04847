"""Finds the people and things that memories are about, and links each memory to them."""
