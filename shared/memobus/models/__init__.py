"""Chat, embedding and rerank models, and what their use costs."""
