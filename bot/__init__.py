"""Everything around the rules: commands, storage, rendering and the two front ends."""
