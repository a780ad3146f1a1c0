"""Read-only look-ups in what Data-Juicer offers."""

INSTRUCTIONS = """\
To find a Data-Juicer operator, describe the need to retrieve_operators, then read its parameters and traps with \
get_operator_info. For any other question about Data-Juicer, call search_docs, then read_doc."""
