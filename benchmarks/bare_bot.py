"""The yardstick for `benchmarks.load`: a discord.py bot whose /attack only answers."""

import logging
import os
import sys

import discord
from discord import app_commands

from tests.support.loopback.launch import point_at


def main() -> None:
    point_at(sys.argv[1])
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
    tree = app_commands.CommandTree(client)

    @tree.command()
    async def attack(
        interaction: discord.Interaction, attacker: str, target: str, weapons: str
    ) -> None:
        embed = discord.Embed(description=f"{attacker} fires {weapons} at {target}")
        await interaction.response.send_message(embed=embed)

    client.run(os.environ["DISCORD_TOKEN"], log_level=logging.INFO)


if __name__ == "__main__":
    main()
