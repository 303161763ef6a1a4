"""Taking players and games out of the database, and their traces out of its files."""
