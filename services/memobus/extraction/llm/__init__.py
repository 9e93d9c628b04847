"""Extraction by a chat model: what it is asked, and what of its answer is believed."""
