"""The context block: what an agent should know, inside a token budget."""
