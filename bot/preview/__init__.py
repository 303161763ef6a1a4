"""The real bot on simcord, a stand-in for Discord, to be looked at without a token."""
