"""A small trained network that reads a request, beside its dataset's columns, into a program of language.md."""
