"""What a plan does to the rows: tried on a sample beforehand, read from a run's records afterwards."""
