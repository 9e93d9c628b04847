"""HTTP, MCP, the chat proxy and the dashboard, translated to NATS. It has no database."""
