"""mem0's hosted API under /mem0, as a translation to the operations. See docs/how-to/mem0.md."""
