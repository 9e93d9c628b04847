"""Listing proposals."""
