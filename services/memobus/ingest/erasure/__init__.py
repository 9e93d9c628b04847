"""Removes a person, a group or a tenant for good."""
