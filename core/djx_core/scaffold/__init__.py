"""Write a custom operator with its test and summary, and try it in the engine."""

UNFINISHED_MARKER = "TODO(djx dev)"
"""Stands where a scaffold's logic is still to be written."""
