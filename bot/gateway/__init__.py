"""The Discord front end, on discord.py."""
