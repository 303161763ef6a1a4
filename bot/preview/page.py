"""`firemission preview`: serves simcord's page of the channel, which listens on loopback only."""

from pathlib import Path

from bot.preview.stage import PLAYERS, open_stage
from rules.names import listed


async def preview(database: Path) -> None:
    async with open_stage(database) as stage:
        viewers = list(stage.players.values())
        async with stage.env.preview(stage.channel, viewers=viewers, layout="channel") as page:
            print(f"Open {page.url}")
            print(f"Play as {listed(PLAYERS, 'or')}, and start with /help. Ctrl+C stops.")
            print(f"Games are kept in {database}", flush=True)
            await page.wait_closed()
