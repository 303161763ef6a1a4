"""BattleTech's part in the report of a battle."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.animation import Animation, Counter
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.view import surroundings
from bot.render.battletech.names import attacker_name
from bot.render.fates import Ending, PieceReport
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import killer_of, kills
from rules.battletech.turn.replay import hex_at
from rules.battletech.units import Infantry, Troops, Unit
from rules.battletech.units.fates import Loss
from rules.replay import Frame
from rules.seats import same_team


def unit_reports(battle: Battle) -> list[PieceReport]:
    victims = kills(battle)
    return [
        _report(battle, unit)._replace(kills=len(victims.get(unit.id, ())))
        for unit in battle.roster().values()
    ]


def map_animation(battle: Battle, frames: Sequence[Frame]) -> Animation | None:
    """Cropped to all the ground that any unit stood on."""
    hexes = {hex_at(pose.place) for frame in frames for pose in frame.poses.values()}
    if not (trodden := [hex_ for hex_ in hexes if hex_ in battle.board]):
        return None
    counters = {
        unit.id: Counter(number, unit.name, unit.team or "")
        for number, unit in enumerate(battle.roster().values(), 1)
    }
    return Animation(Landscape.of(battle.board, surroundings(battle, trodden)), counters, frames)


def _report(battle: Battle, unit: Unit) -> PieceReport:
    fate, killer = unit.fate, _killer(battle, unit)
    if fate is None:
        return PieceReport(unit.ref, unit.team, Ending.SURVIVED, _condition(unit))
    if fate.loss is Loss.WITHDREW:
        return PieceReport(unit.ref, unit.team, Ending.WITHDREW, str(fate))
    if unit.abandoned or fate.left_the_field or isinstance(unit, Troops):
        return PieceReport(unit.ref, unit.team, Ending.DESTROYED, str(fate), killer=killer)
    return PieceReport(unit.ref, unit.team, Ending.DESTROYED, "destroyed", str(fate), killer)


def _killer(battle: Battle, unit: Unit) -> str:
    """A gun that fired from hiding gets its own name."""
    killer = killer_of(battle, unit)
    if killer is None:
        return ""
    if named := battle.units.get(killer.unit or ""):
        killer = replace(killer, name=named.name)
    elif killer.team and not killer.name:
        killer = replace(killer, name=f"team {killer.team}")
    name = attacker_name(killer)
    return f"{name} (friendly fire)" if same_team(killer.team, unit.team) else name


def _condition(unit: Unit) -> str:
    if isinstance(unit, Infantry) and unit.troopers < unit.design.troopers:
        return f"has {unit.troopers} of {unit.design.troopers} left"
    design = unit.design
    whole = sum(design.armor.values()) + sum(design.structure.values())
    left = sum(unit.armor.values()) + sum(unit.structure.values())
    return f"survives at {100 * left // whole}%" if left < whole else "survives"
