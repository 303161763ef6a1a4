"""Where a shell came down, who is under it, and the blast damage that several rounds deal."""

from collections.abc import Mapping, Sequence

from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import Burst
from rules.battletech.damage.blow import Blow, Harm, in_groups
from rules.battletech.damage.by_kind.troops import exposure, kill_troopers
from rules.battletech.damage.collapse import damage_buildings
from rules.battletech.damage.hits import HitTable, suits_of
from rules.battletech.damage.steps import Sheltered
from rules.battletech.damage.strike import side_facing, strike, strike_every_suit
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Payload
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.buildings import shelter
from rules.battletech.terrain.woods import blast_woods
from rules.battletech.units import Infantry, PaperTarget, Target
from rules.frozen import immutable


@immutable
class Caught:
    target: Target
    distance: int  # from the hex struck
    hex: Hex | None  # where it stands, as far as the bot knows


@immutable
class Impact:
    shell: Shell
    hex: Hex | None  # None when the shot was aimed at no hex of the bot's map
    drift: int = 0  # hexes from where it was aimed

    def hexes(self, battle: Battle, radius: int) -> list[Hex]:
        return (
            [hex_ for hex_ in self.hex.within(radius) if hex_ in battle.board] if self.hex else []
        )

    def caught(self, battle: Battle, radius: int) -> list[Caught]:
        """Friend and foe, in roster order. A target with no hex stands where the shot was aimed."""
        caught = []
        named = self.shell.targets(battle)
        for target in [
            *filter(battle.under_fire, battle.units.values()),
            *(paper for paper in named if isinstance(paper, PaperTarget)),
        ]:
            if target.hex and self.hex:
                caught.append(Caught(target, target.hex.distance(self.hex), target.hex))
            elif any(target is other for other in named) and not target.aboard:
                caught.append(Caught(target, self.drift, self.shell.hex))
        return [victim for victim in caught if victim.distance <= radius]


def burst_over(
    battle: Battle, victims: Sequence[Caught], payload: Payload, height: int = 0
) -> None:
    """Report a burst. Nothing under it stays hidden."""
    battle.report.add(Burst(payload, height, len(victims)))
    for victim in victims:
        battle.reveal(victim.target)


def sheltered_groups(battle: Battle, victim: Caught, points: int) -> list[int]:
    """Blast damage falls in groups, and a building takes its share of each."""
    walls = shelter(battle, victim.target, victim.hex)
    groups = [n - walls for n in in_groups(points, battle.rules.artillery.group) if n > walls]
    if walls:
        battle.report.add(Sheltered(victim.target.ref, points - sum(groups)))
    return groups


def blast(battle: Battle, impact: Impact, victim: Caught, points: int) -> None:
    """The damage of a high explosive, which troops suffer worst."""
    target = victim.target
    if isinstance(target, Infantry | PaperTarget) and target.kind is Kind.INFANTRY:
        battle.reveal(target)
        points = sum(sheltered_groups(battle, victim, points))
        factor = exposure(battle, target, victim.hex)
        if points:
            kill_troopers(battle, target, points, factor, battle.rules.infantry.blast_factor)
    elif target.kind is Kind.BATTLE_ARMOR and battle.rules.artillery.blast_hits_every_suit:
        battle.reveal(target)
        strike_every_suit(battle, target, sum(sheltered_groups(battle, victim, points)))
    else:
        shower(battle, impact, victim, points)


def blast_total(battle: Battle, victim: Caught, points: int) -> int:
    """What `blast` would deal in all."""
    target, through = victim.target, sum(sheltered_groups(battle.unreported(), victim, points))
    if target.kind is Kind.INFANTRY:
        return through * exposure(battle, target, victim.hex) * battle.rules.infantry.blast_factor
    every_suit = target.kind is Kind.BATTLE_ARMOR and battle.rules.artillery.blast_hits_every_suit
    return through * len(suits_of(target)) if every_suit else through


def blast_ground(battle: Battle, figures: Mapping[Hex, int], times: Mapping[Hex, int] = {}) -> None:
    """What a high explosive does to woods and, so many `times` over, to buildings."""
    damage_buildings(battle, {at: points * times.get(at, 1) for at, points in figures.items()})
    blast_woods(battle, figures)


def shower(
    battle: Battle, impact: Impact, victim: Caught, points: int, table: HitTable = HitTable.NORMAL
) -> None:
    """Plain damage in groups. It comes from the gun in the hex struck, and elsewhere from there."""
    target, shell = victim.target, impact.shell
    battle.reveal(target)
    if victim.distance and target.hex:
        side = side_facing(battle, target, impact.hex)
    else:
        side = shell.side or side_facing(battle, target, _comes_from(battle, shell))
    blows = [
        Blow(group, area=True, harm=Harm.ARTILLERY)
        for group in sheltered_groups(battle, victim, points)
    ]
    strike(battle, target, blows, side, table=table)


def _comes_from(battle: Battle, shell: Shell) -> Hex | int | None:
    by_edge = battle.rules.artillery.offboard_from_edge and battle.board.layout.size
    if by_edge and isinstance(shell.source, int):
        return battle.board.edge_toward(shell.source)
    return shell.source
