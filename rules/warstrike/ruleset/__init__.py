"""The figures and terms that the rules use."""
