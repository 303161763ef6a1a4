"""BattleTech's screens of `/play`. `entrance` leads to them all."""
