"""The websocket: sessions, heartbeats, and the replay of what a dropped connection missed."""

import asyncio
import json
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@dataclass
class Session:
    socket: web.WebSocketResponse | None
    events: list[str] = field(default_factory=list)

    async def dispatch(self, name: str, data: Json) -> None:
        event = json.dumps({"op": _DISPATCH, "t": name, "s": len(self.events) + 1, "d": data})
        self.events.append(event)
        if self.socket is not None:
            await self.socket.send_str(event)


class Gateway:
    def __init__(self) -> None:
        self.shard_count = 1  # that Discord asks for
        self.guilds = [payloads.GUILD]
        self.sessions: dict[int, Session] = {}  # by shard
        self.ready = asyncio.Event()
        self.resumes = 0

    async def dispatch(self, name: str, data: Json, guild: int = payloads.GUILD) -> None:
        await self.sessions[self._shard_of(guild)].dispatch(name, data)

    async def drop(self, code: int = 4000) -> None:
        """Close the first shard's connection. Events wait for it to resume."""
        session = self.sessions[0]
        socket, session.socket = session.socket, None
        assert socket is not None
        await socket.close(code=code)

    def forget(self) -> None:
        self.sessions.clear()
        self.ready.clear()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            said: Json = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
            if said["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif said["op"] == _IDENTIFY:
                await self._identify(socket, said["d"].get("shard", [0, 1]), request.host)
            elif said["op"] == _RESUME:
                await self._resume(socket, said["d"])
        return socket

    async def _identify(self, socket: web.WebSocketResponse, shard: list[int], host: str) -> None:
        session = self.sessions[shard[0]] = Session(socket)
        guilds = [guild for guild in self.guilds if self._shard_of(guild) == shard[0]]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "session_id": str(shard[0]),
            "resume_gateway_url": f"ws://{host}/gateway",
            "shard": shard,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild))
        if len(self.sessions) == self.shard_count:
            self.ready.set()

    async def _resume(self, socket: web.WebSocketResponse, asked: Json) -> None:
        session, sent = self.sessions[int(asked["session_id"])], asked["seq"]
        while sent < len(session.events):
            await socket.send_str(session.events[sent])
            sent += 1
        session.socket = socket
        self.resumes += 1
        await session.dispatch("RESUMED", {})

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % self.shard_count
