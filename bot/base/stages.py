"""Commands that are under way together take each stage of their work in turn."""

import asyncio


async def next_stage() -> None:
    """Let the others finish the stage that ends here. A command that is alone loses nothing.

    The code of a whole attack outgrows the processor's caches, and that of one stage does not.
    """
    await asyncio.sleep(0)
