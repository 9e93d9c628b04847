"""Embedding models: the local one, and any that litellm reaches."""
