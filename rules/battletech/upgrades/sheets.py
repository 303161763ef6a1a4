"""Record sheets, and their damage in a roster file."""
