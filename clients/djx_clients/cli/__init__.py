"""The `djx` command."""
