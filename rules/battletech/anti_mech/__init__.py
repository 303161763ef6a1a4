"""Leg attacks and swarms, and what a unit does about them."""
