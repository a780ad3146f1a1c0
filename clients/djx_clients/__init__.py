"""The programs that people run. Each reaches a capability only by calling an MCP tool."""

__version__ = "0.1.0"
