"""Makes messages searchable: splits them into passages, and stores those with their terms."""
