"""The real client and command tree, on simcord's stand-in for Discord."""

from bot.base.markdown import plain

DEFERRED = 5  # the type of Discord's "thinking" response


class Server:
    """One server with one channel and two members."""

    def __init__(self, env, start_bot):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.ada = self.member("ada")
        self.bob = self.member("bob")
        self._start_bot = start_bot

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    async def slash(self, command, /, by=None, **options):
        typed = {name.replace("_", "-"): value for name, value in options.items()}
        return await (by or self.ada).slash(self.channel, command, **typed)

    async def restart(self):
        await self.env.restart_bot(await self._start_bot())

    @property
    def first_responses(self):
        return [r.json for r in self.env.http_requests if r.path.endswith("/callback")]


def words(message):
    return plain(message.embeds[0].description)
