"""The MCP servers: thin typed tools over djx_core, with transports and guards written once."""
