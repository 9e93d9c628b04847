"""Trims the tables that would otherwise only grow."""
