"""The chat proxy: OpenAI's Chat Completions, with memory."""
