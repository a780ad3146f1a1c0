"""Juicer, the web service that answers questions about Data-Juicer."""
