"""The consolidation service, which decides what is remembered and what still holds."""
