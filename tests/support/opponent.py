"""A channel in which the computer takes its turn after each line, as in any front end."""

from dataclasses import dataclass, field

from tests.support.table import Table

BLUE = "computer:blue"
DUEL = "/game new forces:Duel opponent:computer"
# Ada and Bob, with red awaited to move or blue, as the initiative falls.
TWO_PLAYERS = ("/game new forces:Duel", "as bob", "/game join blue", "/game start", "as ada")


@dataclass
class Opposed(Table):
    posts: list = field(default_factory=list)  # what the computer posted after the last line

    async def play(self, *lines):
        for line in lines:
            response = await super().play(line)
            self.posts = await self.session.computer_turn()
        return response

    async def seats(self):
        return (await self.session.enter("/game show")).data["teams"]

    async def turn(self):
        return (await self.session.enter("/turn show")).data

    async def history(self):
        return (await self.session.enter("/history")).data["entries"]
