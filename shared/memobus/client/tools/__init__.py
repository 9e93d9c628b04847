"""The memory tools that a model can call, defined once for OpenAI, Anthropic and MCP."""
