"""From what a command hands over to rows that are safe on the disk."""
