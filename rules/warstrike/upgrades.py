"""How WarStrike's records and buttons have changed.

Format 1 knew squads by name, and gave no id to a fight, a held action or an attack. A fight or a
held action keeps its old key as its id.
"""

from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.house.document import ADOPTED
from rules.names import fold
from rules.records import Records
from rules.refusal import Refusal
from rules.upgrades import Json, OldCommand, OldGame, OldRecord, upgrades_command, upgrades_record
from rules.warstrike.state.roster import paper_squad

_UNKNOWN = "UNKNOWN"  # an id that nothing has, so that its button is refused


@upgrades_record("warstrike.squad", to=2)
def _squad(squad: OldRecord, _: OldGame) -> None:
    _reshape_squad(squad.body)
    squad.body["id"] = squad.key


@upgrades_record("warstrike.fight", to=2)
def _fight(fight: OldRecord, game: OldGame) -> None:
    fight.body["id"] = fight.key
    for side in fight.body["sides"]:
        if side["paper"]:
            _reshape_squad(side["paper"])
        else:
            side["id"] = _roster_id(side["name"], game)


@upgrades_record("warstrike.declaration", to=2)
def _declaration(declaration: OldRecord, game: OldGame) -> None:
    """The key was the squad's folded name and, for a paper squad, a space and its player."""
    body, player = declaration.body, declaration.key.partition(" ")[2]
    link = _paper_link if player else _link
    body.update(id=declaration.key, squad=link(body["squad"], game), player=player or None)
    for order in body["orders"]:
        order.update(target=_link(order["target"], game), firers=order.pop("details"))


@upgrades_command("assault press", to=2)
def _assault_button(button: OldCommand, game: OldGame) -> None:
    """Its squad and its round tell which turn of the stored fight it was made for."""
    options = button.options
    names = [fold(options["squad"]), fold(options["target"])]
    options["id"] = _UNKNOWN
    for fight in _records("warstrike.fight", game):
        sides, taken = (
            [fold(side["name"]) for side in fight.body["sides"]],
            fight.body["rounds_taken"],
        )
        if sides not in (names, names[::-1]):
            continue
        if sides[0] != sides[1]:
            options["id"] = f"{fight.key} {2 * (options['round'] - 1) + sides.index(names[0])}"
        elif not button.pressed or taken % 2 == 0:
            # With both sides described alike, a button of the defender's looks like the attacker's.
            options["id"] = f"{fight.key} {taken}"


@upgrades_command("squad fire", to=2)
def _fire_button(button: OldCommand, game: OldGame) -> None:
    _for_held_volleys(button, game, "squad press-fire")


@upgrades_command("squad cancel", to=2)
def _cancel_button(button: OldCommand, game: OldGame) -> None:
    _for_held_volleys(button, game, "squad press-cancel")


@upgrades_command("squad casualties", to=2)
def _casualty_button(button: OldCommand, _: OldGame) -> None:
    """Nothing tells which attack it was made for."""
    if button.pressed:
        button.command, button.options["id"] = "squad press-casualties", _UNKNOWN


def _for_held_volleys(button: OldCommand, game: OldGame, command: str) -> None:
    """A request stays the typed command, which takes the same options and did the same."""
    if button.pressed:
        name, held = fold(button.options["squad"]), _records("warstrike.declaration", game)
        ids = [each.key for each in held if fold(each.body["squad"]) == name]
        button.command, button.options["id"] = command, ids[0] if len(ids) == 1 else _UNKNOWN


def _reshape_squad(body: Json) -> None:
    """It kept only the count of its latest losses, and said whether it was on paper."""
    del body["paper"]
    body["fresh_losses"] = [{"count": count}] if (count := body["fresh_losses"]) else []


def _records(kind: str, game: OldGame) -> list[OldRecord]:
    found = (game.record(kind, row.key) for row in game.rows if row.kind == kind)
    return [record for record in found if record]


def _roster_id(name: str, game: OldGame) -> str | None:
    squads = _records("warstrike.squad", game)
    return next((squad.key for squad in squads if fold(squad.body["name"]) == fold(name)), None)


def _link(name: str, game: OldGame) -> Json:
    squad_id = _roster_id(name, game)
    return {"name": name, "id": squad_id} if squad_id else _paper_link(name, game)


def _paper_link(name: str, game: OldGame) -> Json:
    """A paper squad was stored as its words, which only the game's own profiles can read."""
    house = [game.upgraded(row) for row in game.rows if row.kind == ADOPTED.name]
    records = Records([row for row, _ in house], house[0][1] if house else {})
    try:
        squad = paper_squad(Game(records, Dice(), BYSTANDER), name)
    except Refusal:
        squad = None
    described = {"name", "profile", "stats", "models"}
    return {"name": name, "paper": squad and squad.model_dump(mode="json", include=described)}
