"""The map as a picture. Its view is plain data, which a worker draws."""
