"""What a battle on the tabletop is fought for: markers, a goal, or the enemy itself."""
