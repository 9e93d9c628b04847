"""The extraction service: messages to candidate memories, summaries and titles."""
