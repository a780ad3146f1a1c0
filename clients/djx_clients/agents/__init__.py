"""What the AgentScope programs share: the chat model, and MCP tools under their own names."""
