"""Serves the memory tools over MCP."""
