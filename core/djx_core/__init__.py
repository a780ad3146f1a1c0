"""What djx can do, as plain typed Python that knows nothing of MCP, HTTP or terminals."""
