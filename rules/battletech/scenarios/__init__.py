"""What a battle of BattleTech is fought for: its goal, its objectives and its score."""
