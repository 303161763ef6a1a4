"""The figures that the rules use, by edition, setting and house rule."""
