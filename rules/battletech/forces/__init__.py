"""Whole forces, in and out: .mul force lists, archives of unit files, and roster files."""
