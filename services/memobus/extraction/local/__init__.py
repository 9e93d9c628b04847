"""The extractor that needs no LLM: a trained classifier picks the sentences to keep."""
