"""Lists the people and things that memories are about."""
