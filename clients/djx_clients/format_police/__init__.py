"""The JSON repair service: REST and MCP in front of the `json` server."""
