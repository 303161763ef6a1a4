"""A battle as it stands: its roster, its board and its passengers."""
