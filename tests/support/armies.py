"""Two lines of 'Mechs that face each other and fire by their standing orders, for long reports."""

from itertools import cycle, islice

from tests.support.lances import PLAYERS
from tests.support.lines import add
from tests.support.teams import REFEREE, START_IN_SEQUENCE, TEAMS

_DESIGNS = ("Atlas AS7-D", "Raven RVN-3L", "Jenner", "Locust")
_FRONTAGE = 50


def armies(size):
    """Each team has that many, named like `Atlas R00`, three hexes from the other's."""
    lines = [*REFEREE, *TEAMS]
    for team, front, back, facing in (("red", 12, 1, "north"), ("blue", 9, -1, "south")):
        lines.append(f"as {PLAYERS[team]}")
        for number, design in enumerate(islice(cycle(_DESIGNS), size)):
            rank, file = divmod(number, _FRONTAGE)
            name = f"{design.split()[0]} {team[0].upper()}{number:02}"
            where = f"hex:{file + 2:02}{front + back * rank:02} facing:{facing}"
            lines.append(add(design, name, where))
    return lines


OPEN_FIRE = (
    *START_IN_SEQUENCE,
    *("as ada", "/turn orders order:fire value:best"),
    *("as bob", "/turn orders order:fire value:best"),
    "as ref",
)


async def pages(table):
    """Every page behind the newest Every die button."""
    read = [await table.play("press Every die")]
    while read[-1].data["page"] < read[-1].data["pages"]:
        read.append(await table.play("press Next"))
    return [response.private for response in read]
