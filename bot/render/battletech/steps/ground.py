"""The words for minefields, fire, smoke, woods and buildings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.base.markdown import (
    ENTERED,
    checked,
    counted,
    escape,
    rolled,
    ruling,
    sentence_case,
)
from bot.render.battletech.names import spaced, subject
from bot.render.report import describe
from rules.battletech.damage.fire import InfernoHit
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import TREES, WATER_BY_DEPTH, Ground, Terrain, usual_trees
from rules.battletech.mines.clearing import ClearingRolled
from rules.battletech.mines.minefields import MinesLaid, MinesTried, WearRolled
from rules.battletech.mines.sighting import GunWatched, MinesSeen
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import marked_hexes
from rules.battletech.terrain.fire_spread import BurnDownRolled, BurnedOut, SpreadRolled, WindRolled
from rules.battletech.terrain.ignition import GelApplied, Ignited
from rules.battletech.terrain.smoke import SmokeDrifted
from rules.battletech.terrain.woods import Stand, WoodsBlasted
from rules.names import listed

_MOST_LISTED_HEXES = 20
_MOST_LISTED_ROLLS = 8


def hex_summary(battle: Battle, hex_: Hex) -> str:
    """What everyone can see in a hex: `light woods, burning`."""
    ground, figures = battle.board.ground(hex_), battle.board.terrain(hex_)
    tf = battle.board.tf(hex_)
    worn = f" of TF {tf}" if 0 < tf < figures.tf else ""
    words = [_in_words(ground, terrain, worn) for terrain in ground.terrain]
    if ground.level:
        words.append(f"level {ground.level}")
    if fire := battle.board.fire(hex_):
        dies = fire.until is not None and not figures.burns
        words.append(f"burning through turn {fire.until}" if dies else "burning")
    if smoke := battle.board.smoke(hex_, battle.turn):
        words.append("in heavy smoke" if smoke > battle.rules.to_hit.smoke else "in smoke")
    if hex_ in marked_hexes(battle):
        words.append("marked by TAG")
    return ", ".join(words)


def _in_words(ground: Ground, terrain: Terrain, worn: str) -> str:
    if terrain in TREES:
        if ground.trees == usual_trees(ground.surface):
            return spaced(terrain) + worn
        return f"{spaced(terrain)}{worn} ({counted(ground.trees, 'level')} high)"
    if terrain in WATER_BY_DEPTH:
        return f"{spaced(terrain)} of depth {ground.depth}"
    if terrain is Terrain.BUILDING and (building := ground.building):
        height = counted(building.height, "level")
        return f"{building.type} building of CF {building.cf} ({height} high)"
    if terrain is Terrain.BRIDGE and (bridge := ground.bridge):
        return f"bridge of CF {bridge.cf} (deck at level {ground.level + bridge.deck})"
    return spaced(terrain)


def exit_lines(battle: Battle, hex_: Hex) -> Iterator[str]:
    """Where its road, its bridge and its building go on."""
    for feature, exits in battle.board.ground(hex_).exits.items():
        if feature is not Terrain.BUILDING:
            yield f"The {feature} leads {listed(exits) or 'nowhere'}"
        elif exits:
            yield f"The building goes on {listed(exits)}"


def hexes_by_summary(battle: Battle, hexes: Sequence[Hex]) -> Iterator[str]:
    """A line for each kind of hex among them: `Light woods: 0303, 0304`."""
    alike = defaultdict(list)
    for hex_ in hexes:
        alike[hex_summary(battle, hex_)].append(hex_)
    for summary, group in alike.items():
        first, last = Area.around(group)
        span = f"{len(group):,} hexes between {first} and {last}"
        where = span if len(group) > _MOST_LISTED_HEXES else ", ".join(map(str, group))
        yield f"{sentence_case(summary)}: {where}"


@describe.register
def _(step: MinesLaid) -> str:
    if step.hex is None:
        return f"Mark a {step.laid}-point minefield where it lands"
    if step.strength == step.laid:
        return (
            f"Hex {step.hex} has a {step.strength}-point {'sea ' if step.at_sea else ''}minefield"
        )
    return (
        f"{step.laid} points join the minefield in {step.hex}, now {step.strength} {ruling('M4')}"
    )


@describe.register
def _(step: GunWatched) -> str:
    what = f"{subject(step.unit.name)} follows the shot from {escape(step.firer.name)} on"
    return checked(what, step.check, "it sees the mines fall", "it loses sight of it")


@describe.register
def _(step: MinesSeen) -> str:
    return f"Your side sees mines fall in {step.hex}, a {step.strength}-point field {ruling('M7')}"


@describe.register
def _(step: MinesTried) -> str:
    return checked(f"Mines in {step.hex} go off on", step.check, "**they do**", "safe")


@describe.register
def _(step: WearRolled) -> str:
    what = f"The minefield in {step.hex} wears down on"
    return checked(what, step.check, f"now {step.strength}", f"still {step.strength}")


@describe.register
def _(step: ClearingRolled) -> str:
    failed = "**it goes off**" if step.set_off else "it stays"
    return checked(f"Clear the minefield in {step.hex} on", step.check, "**cleared**", failed)


@describe.register
def _(step: Ignited) -> str:
    if step.until is None:
        return f"Hex {step.hex} is on fire, and has the fuel to burn on"
    return f"Hex {step.hex} burns through turn {step.until} {ruling('I8')}"


@describe.register
def _(step: GelApplied) -> str:
    each = f"+{step.heat} heat" if step.heat else f"{step.survive}+ to survive"
    if step.missiles:
        each = counted(step.missiles, "inferno missile")
    turns = counted(step.turns, "turn")
    return f"**{subject(step.unit.name)} burns** for {turns}: {each} in each Heat Phase"


@describe.register
def _(step: InfernoHit) -> str:
    return (
        f"**{subject(step.unit.name)}** burns as from {counted(step.missiles, 'inferno missile')}"
    )


@describe.register
def _(step: BurnDownRolled) -> str:
    return checked(f"{step.hex} burns down on", step.check, f"now {spaced(step.terrain)}", "no")


@describe.register
def _(step: WoodsBlasted) -> str:
    alike = defaultdict(list)
    for hex_, stand in step.stands.items():
        alike[stand].append(str(hex_))
    return "Woods: " + "; ".join(f"{', '.join(at)} {_left(stand)}" for stand, at in alike.items())


def _left(stand: Stand) -> str:
    if stand.became is None:
        return f"down to TF {stand.tf}"
    became = spaced(stand.became)
    return f"**thinned** to {became} of TF {stand.tf}" if stand.tf else f"**cleared** to {became}"


@describe.register
def _(step: WindRolled) -> str:
    return f"Wind: {rolled(step.roll)}, toward the {step.toward} for the rest of the game"


@describe.register
def _(step: SpreadRolled) -> str:
    what = f"Fire spreads from {step.source} to {step.hex} on"
    return checked(what, step.check, "**it catches**", "no")


@describe.register
def _(step: BurnedOut) -> str:
    return f"The fire in {step.hex} goes out"


@describe.register
def _(step: SmokeDrifted) -> str:
    if not step.rolls:
        return "The smoke drifts off the map"
    rolls = ", ".join(map(rolled, step.rolls))
    if len(step.rolls) > _MOST_LISTED_ROLLS:
        rolls = counted(len(step.rolls), "roll") + (
            ENTERED if any(r.entered for r in step.rolls) else ""
        )
    fates = {"thinned": step.thinned, "gone": step.cleared}
    result = " and ".join(f"{counted(n, 'cloud')} {fate}" for fate, n in fates.items() if n)
    drift = f"{counted(step.hexes, 'hex', 'hexes')} {step.toward}"
    return f"Smoke drifts {drift}, and thins on {step.needed}+: {rolls}; {result or 'none thins'}"
