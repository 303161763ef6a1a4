"""`firemission playtest`: many battles of the computer against itself, and what they show."""
