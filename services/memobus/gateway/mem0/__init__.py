"""mem0's hosted API under /mem0, as a translation to the operations. docs/mem0.md is its manual."""
