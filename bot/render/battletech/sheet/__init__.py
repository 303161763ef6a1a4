"""A record sheet in words, as data and as a picture."""
