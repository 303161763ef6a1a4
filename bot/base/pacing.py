"""Commands that are under way together do each part of their work side by side."""

import types
from collections.abc import Generator


@types.coroutine
def give_way() -> Generator[None, None, None]:
    """Let the others reach this point too.

    The code of a whole attack outgrows the processor's caches, and that of one part does not.
    """
    yield  # all that `asyncio.sleep(0)` does
