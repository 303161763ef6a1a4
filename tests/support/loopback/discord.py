"""The REST API, with the mishaps that a test asks for, and the players who use the bot."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake

from tests.support.discord import in_order
from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import Json

PATIENCE_SECONDS = 120  # only a test that has failed waits this long
_ANSWER_SECONDS = 3
_EPHEMERAL = 64
_MESSAGE = 4  # the type of a first response that is no deferral


@dataclass(frozen=True)
class Mishap:
    """What becomes of one request. With no status, its connection is cut."""

    status: int | None
    code: int = 0
    arrives: bool = False  # it takes effect all the same


@dataclass
class Exchange:
    """One interaction, and all that the bot said to it."""

    id: int
    channel: int
    player: int
    event: Json
    mishaps: list[Mishap | None]  # for its requests, in order
    expired: bool = False  # Discord has shown it as failed
    requests: int = 0
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    sent: list[Json] = field(default_factory=list)  # each message and edit, as the bot wrote it
    public: list[Json] = field(default_factory=list)
    private: list[Json] = field(default_factory=list)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self.changed.clear()
                await self.changed.wait()

    async def answer(self) -> Json:
        """The first message, whether or not a deferral came before it."""
        await self.until(lambda: self.public or self.private)
        return (self.public or self.private)[0]


def text_of(message: Json) -> str:
    return in_order(
        message.get("content") or "",
        [embed.get("description") for embed in message.get("embeds", ())],
    )


class Discord:
    def __init__(self) -> None:
        self.address = ""
        self.gateway = Gateway()
        self.exchanges: dict[int, Exchange] = {}
        self.refused_channels: dict[int, int] = {}  # the status that asking for each gets
        self.closed_channels: set[int] = set()  # where the bot may not post by itself
        self.permissions = payloads.INVITED  # the bot's, in every channel
        self.ahead = timedelta()  # of the bot's clock
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.refused_paths: dict[str, Mishap] = {}  # of those that a start asks for
        self.downloading, self.may_download = asyncio.Event(), asyncio.Event()
        self._newest: dict[int, Exchange] = {}  # by channel
        self._files: dict[str, bytes] = {}
        self._ids = count()

    def now(self) -> datetime:
        return datetime.now(UTC) + self.ahead

    def new_id(self, age: float = 0) -> int:
        return time_snowflake(self.now() - timedelta(seconds=age)) + next(self._ids) % (1 << 22)

    def attachment(self, name: str, content: bytes) -> Json:
        self._files[name] = content
        url = f"http://{self.address}/files/{name}"
        named = {"id": str(self.new_id()), "filename": name}
        return {**named, "size": len(content), "url": url, "proxy_url": url}

    async def send(
        self,
        channel: int,
        act: Json,
        *,
        player: int | None = None,
        guild: int = payloads.GUILD,
        mishaps: Sequence[Mishap | None] = (),
        age: float = 0,
    ) -> Exchange:
        """Deliver a slash command or a click, by default from a player who has sent no other."""
        number, player = self.new_id(age), player or self.new_id()
        event = payloads.interaction(number, channel, player, guild) | act
        event["app_permissions"] = str(self.permissions.value)
        exchange = Exchange(number, channel, player, event, list(mishaps), age > _ANSWER_SECONDS)
        self.exchanges[number] = self._newest[channel] = exchange
        await self.deliver(exchange)
        return exchange

    async def deliver(self, exchange: Exchange) -> None:
        event = exchange.event
        await self.gateway.dispatch("INTERACTION_CREATE", event, int(event["guild_id"]))

    async def ask(self, channel: int, act: Json, *, guild: int = payloads.GUILD) -> Json:
        return await (await self.send(channel, act, guild=guild)).answer()

    def routes(self) -> list[web.RouteDef]:
        def constant(method: str, path: str, body: Callable[[], object]) -> web.RouteDef:
            async def handle(request: web.Request) -> web.Response:
                if mishap := self.refused_paths.get(request.path):
                    return _error(mishap.status or 500, mishap.code)
                return _json(body())

            return web.route(method, path, handle)

        return [
            constant("GET", "/users/@me", lambda: payloads.user(payloads.APPLICATION)),
            constant("GET", "/oauth2/applications/@me", payloads.application),
            constant("PUT", "/applications/{application}/commands", list),
            constant("GET", "/gateway/bot", self._advice),
            web.get("/gateway", self.gateway.serve),
            web.get("/files/{name}", self._download),
            web.get("/channels/{channel}", self._channel),
            web.post("/interactions/{id}/token-{exchange}/callback", self._hear),
            web.post("/webhooks/{application}/token-{exchange}", self._hear),
            web.patch("/webhooks/{application}/token-{exchange}/messages/@original", self._hear),
            web.delete("/webhooks/{application}/token-{exchange}/messages/@original", self._delete),
            web.post("/channels/{channel}/messages", self._hear),
        ]

    async def date(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = format_datetime(self.now(), usegmt=True)

    def _advice(self) -> Json:
        url = f"ws://{self.address}/gateway"
        return {"url": url, "shards": self.gateway.shard_count, "session_start_limit": self.logins}

    async def _channel(self, request: web.Request) -> web.Response:
        channel = int(request.match_info["channel"])
        status = self.refused_channels.get(channel)
        return _error(status, 0) if status else _json(payloads.channel(channel))

    async def _download(self, request: web.Request) -> web.Response:
        self.downloading.set()
        await self.may_download.wait()
        return web.Response(body=self._files[request.match_info["name"]])

    async def _delete(self, request: web.Request) -> web.Response:
        return web.Response(status=204)

    async def _hear(self, request: web.Request) -> web.Response:
        place, sent = request.match_info, await _body(request)
        if "channel" in place:
            exchange = self._newest[int(place["channel"])]
        else:
            exchange = self.exchanges[int(place["exchange"])]
        mishap = exchange.mishaps.pop(0) if exchange.mishaps else None
        exchange.requests += 1
        exchange.changed.set()
        if mishap is None:
            return self._accept(exchange, request, sent)
        if mishap.arrives:
            self._accept(exchange, request, sent)
        if mishap.status is None and request.transport:
            request.transport.abort()
        return _error(mishap.status or 500, mishap.code)

    def _accept(self, exchange: Exchange, request: web.Request, sent: Json) -> web.Response:
        if "channel" in request.match_info:
            return self._post(exchange, int(request.match_info["channel"]), sent)
        if not request.path.endswith("/callback"):
            return _json(self._show(exchange, sent, edit=request.method == "PATCH"))
        if exchange.expired:
            return _error(404, 10062)
        if exchange.acknowledged_at:
            return _error(400, 40060)
        exchange.acknowledged_at = time.perf_counter()
        resource = {"type": sent["type"]}
        if sent["type"] == _MESSAGE:
            resource["message"] = self._show(exchange, sent["data"], edit=False)
        return _json({"interaction": {"id": str(exchange.id)}, "resource": resource})

    def _post(self, exchange: Exchange, channel: int, sent: Json) -> web.Response:
        """Discord refuses a file that it does not allow, but drops such an embed in silence."""
        if channel in self.closed_channels:
            return _error(403, 50001)
        if sent.get("attachments") and not self.permissions.attach_files:
            return _error(403, 50013)
        if not self.permissions.embed_links:
            sent = sent | {"embeds": []}
        return _json(self._show(exchange, sent, edit=False))

    def _show(self, exchange: Exchange, sent: Json, *, edit: bool) -> Json:
        """The bot defers only in private, so an edit is private too."""
        exchange.sent.append(sent)
        message = payloads.message(self.new_id(), exchange.channel, sent)
        if not (edit and message["content"].startswith("Done. ")):  # which only ends a deferral
            private = edit or sent.get("flags", 0) & _EPHEMERAL
            (exchange.private if private else exchange.public).append(message)
        return message


async def _body(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    return dict(json.loads(str((await request.post())["payload_json"])))


def _json(body: object, status: int = 200) -> web.Response:
    # discord.py takes a charset for no JSON, and a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _error(status: int, code: int) -> web.Response:
    return _json({"message": "A mishap", "code": code, "retry_after": 0.05}, status)


@asynccontextmanager
async def open_discord() -> AsyncIterator[Discord]:
    discord, app = Discord(), web.Application(client_max_size=25 << 20)
    app.add_routes(discord.routes())
    app.on_response_prepare.append(discord.date)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        discord.address = "{}:{}".format(*runner.addresses[0])
        yield discord
    finally:
        await runner.cleanup()
