"""The people and things that memories are about: found in their words, kept apart or joined."""
