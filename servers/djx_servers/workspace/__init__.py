"""Files and commands, for agents that have no such tools of their own."""

INSTRUCTIONS = """\
View a file with view_text_file before you change it. Ask the user before you write a file or run a command or code."""
