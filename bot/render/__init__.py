"""Reports and records, put into words as Discord markdown."""
