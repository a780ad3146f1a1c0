"""Checking, repairing and formatting JSON."""

INSTRUCTIONS = """\
Use validate_json to learn whether text is JSON, check_and_fix_json to repair it, and format_json to re-indent it."""
