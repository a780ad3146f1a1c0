"""Viewing and editing text files, and running commands."""
