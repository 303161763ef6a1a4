"""How old an interaction is by Discord's clock, since the host's may be wrong."""

import asyncio
import math
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp
from discord.utils import utcnow

_TICK = timedelta(seconds=1)  # a Date header is cut to whole seconds


class DiscordClock:
    """The host's clock, set right by the date on Discord's responses.

    Logging in and reconnecting are requests too, so it is set before any interaction is replayed.
    """

    def __init__(self) -> None:
        self._correction = timedelta()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._asking)
        self.trace.on_request_end.append(self._answered)

    def age(self, created: datetime) -> float:
        """In seconds. What seems to come from the future could be of any age."""
        age = utcnow() + self._correction - created
        return max(age.total_seconds(), 0) if age > -_TICK else math.inf

    def compare(self, date: datetime, asked: datetime, answered: datetime) -> None:
        """Discord's clock showed `date` at some time between the host's `asked` and `answered`."""
        least, most = date - answered, date + _TICK - asked
        if not least <= self._correction <= most:
            self._correction = most  # too old costs a deferral, and too young a double action

    async def _asking(
        self, session: aiohttp.ClientSession, request: SimpleNamespace, _: object
    ) -> None:
        """Following a request is costly, so of those that set out together it follows one."""
        request.asked = utcnow()
        traces = session.trace_configs
        traces.remove(self.trace)
        asyncio.get_running_loop().call_soon(traces.append, self.trace)

    async def _answered(
        self, _: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if date := end.response.headers.get("Date"):
            self.compare(parsedate_to_datetime(date), request.asked, utcnow())
