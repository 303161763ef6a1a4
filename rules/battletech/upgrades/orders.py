"""Declared attacks, and shells in the air."""

from rules.audience import EVERYONE
from rules.battletech.gunnery import notation
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units import UNITS, Unit
from rules.house.document import HouseRules
from rules.records import ONLY
from rules.refusal import Refusal
from rules.upgrades import Json, OldCommand, OldGame, OldRecord, upgrades_command, upgrades_record


@upgrades_record("battletech.declaration", to=2)
def _read_the_order(declaration: OldRecord, game: OldGame) -> None:
    """Format 1 kept the weapons, the rounds and the aim as typed, and read them at each use."""
    order = declaration.body["order"]
    if order["stage"] != "weapons":
        return
    rules, weapons, ammo = _rules(game), order["weapons"], order.pop("ammo")
    try:
        picks = notation.read_picks(rules, _unit(game, order["attacker"]), weapons)
        order["weapons"] = [pick.model_dump() for pick in picks]
        order["rounds"] = notation.read_rounds(rules, ammo)
        order["aim"] = order["aim"] and notation.read_aim(None, order["aim"])
    except (
        Refusal
    ):  # its house rule has gone; no weapon has this key, so it lapses as it would have
        order |= {"weapons": [{"weapon": weapons}], "rounds": [], "aim": None}


@upgrades_record("battletech.shell", to=2)
def _say_if_anonymous(shell: OldRecord, game: OldGame) -> None:
    """The shell of a hidden unit bore the name of its kind of gun."""
    firer = game.record("battletech.unit", shell.body["unit"] or "")
    is_named = firer and firer.audience == EVERYONE and firer.body["name"] == shell.body["gun"]
    shell.body["anonymous"] = not is_named


def _rules(game: OldGame) -> Ruleset:
    settings, adopted = game.record("settings", ONLY), game.record("house-rules", ONLY)
    changed: Json = settings.body["changed"] if settings else {}
    return ruleset_for(changed, HouseRules.model_validate(adopted.document) if adopted else None)


def _unit(game: OldGame, key: str | None) -> Unit | None:
    """None on paper, and for an earlier row of undo whose unit has left the roster."""
    if (record := game.record("battletech.unit", key or "")) is None:
        return None
    game.upgrade_record(record)
    return UNITS.adapter.validate_python(record.body | {"design": record.document})


@upgrades_command("melee withdraw", to=2)
def _one_button_withdraws_any_attack(button: OldCommand, game: OldGame) -> None:  # noqa: ARG001
    button.command = "attack withdraw"
