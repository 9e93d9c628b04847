"""The JetStream door."""
