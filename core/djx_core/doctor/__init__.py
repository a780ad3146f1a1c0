"""Say what this installation has and lacks, and download what a plan needs ahead of its run."""
