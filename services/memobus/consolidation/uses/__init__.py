"""Counting how often memories are recalled."""
