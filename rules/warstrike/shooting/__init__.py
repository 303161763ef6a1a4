"""Shooting, from an order to its casualties."""
