"""Listing memories and their history."""
