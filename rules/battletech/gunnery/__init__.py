"""Weapon fire: an order becomes a volley of shots, which is then rolled or reckoned."""
