"""Commands that are under way together do each part of their work side by side."""

import asyncio


async def give_way() -> None:
    """Let the others reach this point too.

    The code of a whole attack outgrows the processor's caches, and that of one part does not.
    """
    await asyncio.sleep(0)
