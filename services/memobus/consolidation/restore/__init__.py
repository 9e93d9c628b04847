"""Takes in memories from an export or from another system, with their history, proposals and personas."""
