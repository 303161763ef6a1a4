"""Two lances in a started game, played through the commands."""

from tests.support.lines import add
from tests.support.teams import REFEREE, START_IN_SEQUENCE, TEAMS

PLAYERS = {"red": "ada", "blue": "bob"}
RED_WINS = ("as ref", "/initiative teams:red, blue rolled:initiative=9,4", "as bob")
BLUE_WINS = ("as ref", "/initiative teams:red, blue rolled:initiative=4,9", "as ada")


def lances(*settings, rows=(12, 4), guns=False):
    """R1 and R2 face B1 and B2, from those rows. Each team's gun is off the map."""
    lines = [*REFEREE, "/map size columns:16 rows:17", "/game set entered-dice value:on"]
    lines += [*(f"/game set {name} value:{value}" for name, value in settings), *TEAMS]
    for (team, player), row, facing in zip(PLAYERS.items(), rows, ("north", "south"), strict=True):
        letter = team[0].upper()
        lines.append(f"as {player}")
        for number, column in ((1, "08"), (2, "05")):
            lines.append(
                add("Atlas AS7-D", f"{letter}{number}", f"hex:{column}{row:02} facing:{facing}")
            )
        if guns:
            lines.append(add("Thumper Artillery", f"{letter}Gun", "offboard:2 maps"))
    return [*lines, *START_IN_SEQUENCE]


async def awaited(table):
    shown = await table.data("/turn show")
    return shown["turn"], shown["phase"], *shown["waiting"]
