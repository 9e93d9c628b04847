"""Everything of a space, a page at a time."""
