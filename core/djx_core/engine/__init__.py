"""Everything that touches the internals of Data-Juicer."""
