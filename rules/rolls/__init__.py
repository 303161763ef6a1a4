"""Rolls that a channel keeps: macros, group rolls, initiative and luck."""
