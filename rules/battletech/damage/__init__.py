"""Damage: where a hit lands, and what it does to each kind of sheet."""
